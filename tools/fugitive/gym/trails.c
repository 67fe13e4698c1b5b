/* game/fugitive/deduction: the clues, and every trail that fits them. */

enum { MAX_STATES = 300, MAX_MISSES = 64, MAX_NODES = 1 << 14, MAX_RUNS = 1 << 18 };

typedef struct {
    Cards cards;
    int steps, room[PILES];
} Leg;
typedef struct {
    Cards cards;
    int laid;
} Miss;
typedef struct {
    int stops, missed;
    Leg legs[LADDER];
    Miss misses[MAX_MISSES];
    Cards unseen;
} Clues;

typedef struct {
    int stop, card, in_suit, first, end, twin;
    uint64_t matched;
    double ahead, behind, best;
} Node;
typedef struct {
    int to;
    float weight;
} Run;
typedef struct {
    Cards cards;
    float share;
} Theory;
typedef float Weigh(int stop, int last, int card, int in_suit);

/* One set of trails is worked on at a time. */
static Clues clues;
static Node nodes[MAX_NODES];
static Run runs[MAX_RUNS];
static int node_count;
static float chances[LADDER][LADDER], odds[LADDER];

static void add_miss(Miss miss) {
    FOR(i, clues.missed)
        if (clues.misses[i].cards == miss.cards && clues.misses[i].laid == miss.laid) return;
    int at = clues.missed++;
    for (; at && COUNT(clues.misses[at - 1].cards) > COUNT(miss.cards); at--)
        clues.misses[at] = clues.misses[at - 1];
    clues.misses[at] = miss;
}

/* What an Agent knows who holds these cards and remembers this many guesses. */
static void gather(const Table *t, Cards held, int memory) {
    clues.stops = t->stops;
    clues.missed = 0;
    clues.unseen = GUESSABLE & ~face_up(t) & ~held;
    Cards sprinted = 0, found_since = 0;
    FOR(number, t->stops) {
        const Stop *stop = &t->trail[number];
        Leg *leg = &clues.legs[number];
        if (stop->shown) sprinted |= stop->sprint;
        leg->cards = stop->shown ? ONE(stop->card) : clues.unseen;
        leg->steps = STRIDE + (stop->shown && stop->sprint ? fuel(stop->sprint) : 2 * stop->sprints);
        FOR(pile, PILES) leg->room[pile] = stop->draws[pile] - COUNT(sprinted & PILE(pile));
    }
    for (Leg *leg = &clues.legs[t->stops - 1]; leg > clues.legs; leg--)
        FOR(pile, PILES) leg[-1].room[pile] = MIN(leg[-1].room[pile], leg->room[pile]);
    for (int i = t->guesses - 1; i >= MAX(0, t->guesses - memory); i--) {
        Attempt attempt = t->attempts[i];
        if (attempt.hit) {
            found_since |= attempt.cards;
            continue;
        }
        Cards cards = attempt.cards & ~(found_since & ~ABOVE(t->trail[attempt.laid - 1].card));
        if (!cards || cards & ~clues.unseen) continue;
        if (COUNT(cards) > 1) add_miss((Miss){cards, attempt.laid});
        else
            FOR(stop, attempt.laid) clues.legs[stop].cards &= ~cards;
    }
}

/* Lays out the states stop by stop. Returns 0 if one stop has too many. */
static int link_states(int missed, Weigh *weigh) {
    uint64_t naming[LADDER] = {0}, ending[LADDER] = {0};
    FOR(bit, missed) {
        ending[HIGHEST(clues.misses[bit].cards)] |= ONE(bit);
        EACH(card, clues.misses[bit].cards) naming[card] |= ONE(bit);
    }
    nodes[0] = (Node){.matched = BELOW(missed)};
    node_count = 1;
    for (int stop = 1, from = 0, run_count = 0; stop < clues.stops; stop++) {
        const Leg *leg = &clues.legs[stop];
        int layer = node_count, newest[LADDER] = {0};
        uint64_t in_force = 0;
        FOR(bit, missed)
            if (stop < clues.misses[bit].laid) in_force |= ONE(bit);
        for (; from < layer; from++) {
            Node *node = &nodes[from];
            uint64_t matched = node->matched & in_force;
            node->first = run_count;
            for (int card = node->card + 1; card <= MIN(node->card + leg->steps, JOKER); card++) {
                int pile = suit(card), in_suit = pile == suit(node->card) ? node->in_suit + 1 : 1;
                int supplied = pile < 0 || pile == PILES || in_suit <= leg->room[pile];
                if (HAS(leg->cards, card) && !(matched & ending[card]) && supplied) {
                    int to = newest[card];
                    while (to && (nodes[to].in_suit != in_suit || nodes[to].matched != matched))
                        to = nodes[to].twin;
                    if (!to) {
                        nodes[to = node_count++] = (Node){stop, card, in_suit, .twin = newest[card], matched};
                        newest[card] = to;
                    }
                    runs[run_count++] = (Run){to, weigh(stop, node->card, card, in_suit)};
                }
                matched &= ~naming[card];
            }
            node->end = run_count;
            if (missed && node_count - layer > MAX_STATES) return 0;
        }
    }
    return 1;
}

#define RUNS_FROM(run, node) for (Run *run = &runs[(node)->first]; run < &runs[(node)->end]; run++)

/* The backward and forward passes. They fill `chances` by stop, and `odds` of being a face-down hideout. */
static void count_trails(Weigh *weigh) {
    for (int missed = clues.missed; !link_states(missed, weigh);) missed /= 2;
    for (Node *node = &nodes[node_count - 1]; node >= nodes; node--) {
        node->ahead = node->best = node->stop == clues.stops - 1;
        RUNS_FROM(run, node) {
            node->ahead += run->weight * nodes[run->to].ahead;
            node->best = MAX(node->best, run->weight * nodes[run->to].best);
        }
    }
    memset(chances, 0, clues.stops * sizeof *chances);
    memset(odds, 0, sizeof odds);
    nodes[0].behind = 1 / nodes[0].ahead;
    for (Node *node = nodes; node < &nodes[node_count]; node++) {
        RUNS_FROM(run, node) nodes[run->to].behind += node->behind * run->weight;
        chances[node->stop][node->card] += node->behind * node->ahead;
        if (HAS(clues.unseen, node->card)) odds[node->card] += node->behind * node->ahead;
    }
}

static double share_of(Cards trail) {
    Node *node = nodes;
    double share = nodes[0].behind;
    EACH(card, trail & ~ONE(0)) {
        Run *run = &runs[node->first];
        while (nodes[run->to].card != card) run++;
        share *= run->weight;
        node = &nodes[run->to];
    }
    return share;
}

/* The likeliest trails, in order, by a best-first search on a heap. */
static int likeliest(Theory *theories, int most) {
    static struct Lead {
        double promise, share;
        Cards cards;
        int node;
    } heap[MAX_RUNS];
    int found = 0, size = 1;
    heap[1] = (struct Lead){1, nodes[0].behind, ONE(0), 0};
    while (size && found < most) {
        struct Lead lead = heap[1], last = heap[size--];
        int at = 1;
        for (int child; (child = 2 * at) <= size; at = child) {
            child += child < size && heap[child + 1].promise > heap[child].promise;
            if (heap[child].promise <= last.promise) break;
            heap[at] = heap[child];
        }
        heap[at] = last;
        if (nodes[lead.node].stop == clues.stops - 1) theories[found++] = (Theory){lead.cards, lead.share};
        RUNS_FROM(run, &nodes[lead.node]) {
            double share = lead.share * run->weight, promise = share * nodes[run->to].best;
            if (!promise) continue;
            for (at = ++size; at > 1 && heap[at / 2].promise < promise; at /= 2) heap[at] = heap[at / 2];
            heap[at] = (struct Lead){promise, share, lead.cards | ONE(nodes[run->to].card), run->to};
        }
    }
    return found;
}
