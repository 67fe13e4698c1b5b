/* A copy of the game and its bots that plays a few hundred games a second, for the trainer.
 * tests/game/fugitive/bots/test_gym.py holds it to what the Python bots see and believe. */

#include <assert.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "table.c"
#include "trails.c"
#include "belief.c"
#include "network.c"
#include "route.c"
#include "sparring.c"
#include "fugitive.c"
#include "agent.c"

/* `Level` in __init__.py. */
enum { BASELINE, EASY, NORMAL, HARD, MASTER, EVEN, WILD, COUNTER, ODD };

typedef struct {
    Learner learners[2], hard;
    const Habits *habits;
    float *slope, trust;
} Gym;

enum { PLAINLY, HUNTING, AHEAD };

/* The ways of this game's Agent. */
static struct {
    int memory, draws, studies_guesses;
    float faith; /* In hard's view of Fugitives, from none to all. */
    Taste taste;
    int lead; /* How far ahead of the Fugitive it draws. */
    float hunches[LADDER];
} manner;

static float between(float least, float most) { return least + (most - least) * uniform(); }

static void choose_ways(int level) {
    int studies = level >= HARD && level != COUNTER;
    manner = (typeof(manner)){level == EASY ? 2 : LAST_ROUND + LADDER, studies ? HUNTING : PLAINLY, studies,
                              level == HARD, {.capture = 1, .news = 1, .hits = 1, .care = 1, .whim = 1}};
    /* Without hunches, ties between trails would always break one way, for a Fugitive to learn. */
    float superstition = level == ODD ? .05f + 2 * powf(uniform(), 3) : level == EVEN ? .05f : 0;
    FOR(card, LADDER) manner.hunches[card] = superstition ? expf(superstition * between(-1, 1)) : 1;
    if (level != ODD) return;
    manner.draws = random_bits() % 3;
    manner.lead = random_bits() % 10;
    manner.faith = MAX(0, 2 * uniform() - 1.4f);
    manner.taste = (Taste){expf(between(-.3f, 1.2f)), between(0, 2), between(-.3f, 1.3f), uniform() < .35f,
                           expf(between(0, 1.5f))};
}

static float by_manner(int stop, int last, int card, int in_suit) {
    float faith = manner.faith, fit = faith ? as_hard_does(stop, last, card, in_suit) : 1;
    return manner.hunches[card] * (0 < faith && faith < 1 ? powf(fit, faith) : fit);
}

static void believe(const Table *t, int level) {
    gather(t, t->drawn[AGENT], manner.memory);
    if (level == MASTER || manner.faith) prepare_belief(t, NULL);
    count_trails(level == MASTER ? by_habit : by_manner);
}

static int agent_pile(const Table *t) {
    if (manner.draws == AHEAD) return draw_towards(t, JOKER - steps_to_go(t) + manner.lead);
    return manner.draws == HUNTING ? hunting_pile(t) : plain_pile(t);
}

static void fugitive_turn(Gym *gym, Table *t, int level) {
    if (must_draw(t, FUGITIVE)) {
        if (level == MASTER) master_draw(t, &gym->learners[FUGITIVE]);
        else if (level == EASY) draw(t, FUGITIVE, any_of(stocked(t)));
        else draw(t, FUGITIVE, level >= NORMAL ? hard_pile(t) : draw_towards(t, standing_at(t) + STRIDE));
    }
    for (int moves = t->stops == 1 ? 2 : 1; moves; moves--) {
        float whim = level == HARD ? HARD_WHIM : level == WILD ? WILD_WHIM : NORMAL_WHIM;
        Move move = level == MASTER   ? master_move(t, &gym->learners[FUGITIVE], &gym->hard)
                    : level >= NORMAL ? hard_move(t, &gym->hard, whim)
                                      : hurried_move(t, level == EASY ? .3f : 0);
        if (move.card) place(t, move);
    }
}

static void agent_turn(Gym *gym, Table *t, int level) {
    while (must_draw(t, AGENT)) {
        believe(t, level);
        draw(t, AGENT, level == EASY ? any_of(stocked(t)) : agent_pile(t));
    }
    believe(t, level);
    if (level == MASTER) {
        add_slope(t, gym->slope);
        master_guess(t, &gym->learners[AGENT]);
    } else
        guess(t, manner.studies_guesses ? hard_guess(t, manner.taste)
                 : level == COUNTER || (level == NORMAL && (nodes[0].ahead == 1 || uniform() >= .35f)) ? certain_and_one_more()
                                   : ONE(level == EASY ? any_of(cards_over(0)) : likeliest_card(GUESSABLE)));
}

static int survives_last_chance(Gym *gym, Table *t, int level) {
    for (int first = 1; hideouts(t, 0); first = 0) {
        believe(t, level);
        if (level == MASTER && first) add_slope(t, gym->slope);
        int card = level == EASY   ? any_of(cards_over(0))
                   : manner.studies_guesses ? last_chance_card()
                                   : likeliest_card(GUESSABLE);
        if (!guess(t, ONE(card))) return 1;
    }
    return 0;
}

/* `turn` is the seat to move, who may be partway through. */
static int escapes_from(Gym *gym, Table *t, int fugitive, int agent, int turn) {
    for (; t->round <= LAST_ROUND; t->round++, turn = FUGITIVE) {
        if (turn == FUGITIVE) fugitive_turn(gym, t, fugitive);
        if (standing_at(t) == JOKER) return spade_found(t) || survives_last_chance(gym, t, agent);
        agent_turn(gym, t, agent);
        if (!hideouts(t, 0)) break;
    }
    return 0;
}

static int escapes(Gym *gym, int fugitive, int agent, int head_start) {
    static Table t;
    choose_ways(agent);
    deal(&t, head_start);
    return escapes_from(gym, &t, fugitive, agent, FUGITIVE);
}

static void begin(Gym *gym, uint64_t seed) {
    luck = seed;
    latest.net = NULL; /* Its rounding errors would carry over from the last call. */
    habits = gym->habits;
}

/* Returns how many of the games the Fugitive won. */
int play(Gym *gym, int fugitive, int agent, int head_start, int games, uint64_t seed) {
    begin(gym, seed);
    int wins = 0;
    FOR(game, games) {
        latest.net = NULL;
        int won = escapes(gym, fugitive, agent, head_start);
        FOR(seat, 2) close_diary(seat, seat == FUGITIVE ? won : !won, gym->trust);
        wins += won;
    }
    return wins;
}

/* Plays a script. After the head start come pairs: 0 and a card that the Fugitive draws, 1 and one that the
 * Agent draws, 2 and a guess, 3 and a hideout with its sprint cards below bit 48, or 4 for the next round. */
static void follow(Table *t, const uint64_t *script, int length) {
    open_table(t, script[0]);
    for (const uint64_t *step = script + 1; step < script + length; step += 2)
        if (step[0] <= AGENT) take(t, step[0], step[1]);
        else if (step[0] == 2) guess(t, step[1]);
        else if (step[0] == 3) place(t, (Move){step[1] >> 48, step[1] & BELOW(48)});
        else t->round++;
}

/* Returns how many moves a Fugitive has there, and writes each one's sketch to the diary. */
static int list_moves(Gym *gym, Learner *learner, const uint64_t *script, int length, uint64_t *options) {
    Table t;
    Move moves[MAX_MOVES];
    follow(&t, script, length);
    int count = learner == &gym->hard ? sketch_hard_moves(&t, moves, learner->net.inputs) : sketch_moves(&t, moves);
    FOR(i, count) {
        options[i] = (uint64_t)moves[i].card << 48 | moves[i].sprint;
        write_down(&learner->diary, FUGITIVE, &sketches[i], 0, 0);
        written[FUGITIVE] = 0;
    }
    return count;
}

int sketch_fugitive(Gym *gym, const uint64_t *script, int length, uint64_t *options) {
    return list_moves(gym, &gym->learners[FUGITIVE], script, length, options);
}

int sketch_hard(Gym *gym, const uint64_t *script, int length, uint64_t *options) {
    return list_moves(gym, &gym->hard, script, length, options);
}

/* The same for the master Agent's guesses, with the sketch of each one's hit. */
int sketch_agent(Gym *gym, const uint64_t *script, int length, uint64_t *options) {
    Table t;
    Sketch sketch;
    follow(&t, script, length);
    habits = gym->habits;
    choose_ways(MASTER);
    believe(&t, MASTER);
    theorise();
    int count = guesses_worth_trying(options, spade_found(&t) ? 0 : PILE(SPADES));
    FOR(i, count) {
        sketch_answer(&sketch, &t, options[i], 1);
        write_down(&gym->learners[AGENT].diary, AGENT, &sketch, 0, 0);
        written[AGENT] = 0;
    }
    return count;
}

#include "rollouts.c"
