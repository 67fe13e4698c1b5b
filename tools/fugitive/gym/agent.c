/* The Agents: bots/yardsticks.py, bots/hunter.py and bots/learned/agent.py. The trails are already counted. */

enum { THEORIES = 120, MAX_GUESSES = 512 };

static Theory theories[THEORIES];
static int theory_count;
static float covered;

static int likeliest_card(Cards among) {
    float scores[LADDER];
    FOR(card, LADDER) scores[card] = HAS(among, card) && odds[card] ? odds[card] + 1e-5f * uniform() : -1;
    return best_of(scores, LADDER);
}

static Cards cards_over(float least) {
    Cards cards = 0;
    FOR(card, LADDER)
        if (odds[card] > least) cards |= ONE(card);
    return cards;
}

static Cards certain_and_one_more(void) {
    Cards certain = cards_over(1 - 1e-5f);
    return certain | (ONE(likeliest_card(~certain)) & GUESSABLE);
}

static int plain_pile(const Table *t) {
    float in_pile[PILES] = {0};
    FOR(pile, PILES)
        EACH(card, PILE(pile)) in_pile[pile] += chances[t->stops - 1][card];
    return draw_towards(t, LOWEST(PILE(best_of(in_pile, PILES))));
}

static int hunting_pile(const Table *t) {
    float worth[PILES], passed[LADDER], sum = 0;
    FOR(card, LADDER) {
        passed[card] = sum;
        sum += chances[t->stops - 1][card];
    }
    FOR(pile, PILES) {
        float size = 0, ahead = 0, clears = 0, rest = left(t, pile), taken = t->draws[FUGITIVE][pile];
        EACH(card, PILE(pile) & clues.unseen) {
            size += 1 - odds[card];
            ahead += passed[card];
            clears += odds[card] * (1 - odds[card]);
        }
        worth[pile] =
            !rest ? -1e9
                  : (54 * clears + (22 + 29 / rest + 4 * taken / (taken + rest)) * ahead) / MAX(1, size);
    }
    return pick(worth, PILES, 1);
}

static void theorise(void) {
    theory_count = likeliest(theories, THEORIES);
    covered = 0;
    FOR(i, theory_count) covered += theories[i].share;
    FOR(i, theory_count) theories[i].share /= covered;
}

static int last_chance_card(void) {
    likeliest(theories, 1);
    return likeliest_card(theories[0].cards);
}

/* Every single card, the safest guesses grown card by card, and the likeliest whole trails. */
static int guesses_worth_trying(Cards *guesses, Cards costly) {
    Cards suspects = 0, stems[4] = {0};
    float hits[MAX_GUESSES];
    int count = 0, stem_count = 1;
    FOR(i, theory_count) suspects |= theories[i].cards & clues.unseen;
    FOR(depth, 3) {
        int grown = count;
        FOR(stem, stem_count) {
            Cards implied[LADDER];
            float hit[LADDER] = {0};
            EACH(card, suspects) implied[card] = clues.unseen;
            FOR(i, theory_count)
                if (!(stems[stem] & ~theories[i].cards))
                    EACH(card, theories[i].cards & suspects) {
                        implied[card] &= theories[i].cards;
                        hit[card] += theories[i].share;
                    }
            EACH(card, suspects & ~stems[stem]) {
                Cards cards = (stems[stem] | ONE(card)) & costly ? implied[card] : implied[card] & ~costly;
                int known = !hit[card];
                FOR(i, count) known |= guesses[i] == cards;
                if (!known) {
                    hits[count] = hit[card];
                    guesses[count++] = cards;
                }
            }
        }
        stem_count = MIN(4, count - grown);
        FOR(stem, stem_count) {
            int best = grown + best_of(hits + grown, count - grown);
            stems[stem] = guesses[best];
            hits[best] = -1;
        }
    }
    FOR(i, MIN(3, theory_count)) {
        int known = 0;
        FOR(j, count) known |= guesses[j] == (theories[i].cards & clues.unseen);
        if (!known) guesses[count++] = theories[i].cards & clues.unseen;
    }
    return count;
}

static int sprints_under(const Table *t, Cards trail, Cards named) {
    int sprints = 0, stop = 0;
    EACH(card, trail) sprints += HAS(named, card) * t->trail[stop++].sprints;
    return sprints;
}

static float bits(float chance) { return chance > 0 ? -chance * log2f(chance) : 0; }

static float steps_to_go(const Table *t) {
    float to_go = JOKER;
    FOR(card, LADDER) to_go -= card * chances[t->stops - 1][card];
    return to_go;
}

/* How much an Agent values a capture, news, a hit and its last chance, and how loosely it picks. Hard's are 1. */
typedef struct {
    float capture, news, hits, care, whim;
} Taste;

static float hard_worth(const Table *t, Taste taste, Cards cards, Cards costly, int hidden) {
    float chance[2] = {0}, best[2] = {0};
    float danger = MIN(1, MAX(0, .5f + (STRIDE + 1.5f * COUNT(t->hand) - steps_to_go(t)) / 8));
    Cards likeliest_hit = 0;
    for (int i = theory_count; i--;) {
        int hit = !(cards & ~theories[i].cards);
        chance[hit] += best[hit] = theories[i].share;
        if (hit) likeliest_hit = theories[i].cards;
    }
    float worth = 12 * taste.news * (bits(chance[0]) + bits(chance[1]));
    worth += best[0] * (78 + 114 * danger * !!costly);
    if (COUNT(cards) == hidden) return worth + 97 * taste.capture * chance[1];
    float gain = taste.hits * (21 + 3.6f * sprints_under(t, likeliest_hit, cards) - 15.f * COUNT(cards) / hidden);
    if (cards & costly) gain -= 11 + 60 * danger;
    return worth + chance[1] * gain + best[1] * (78 + 114 * danger * (costly && !(cards & costly)));
}

static Cards hard_guess(const Table *t, Taste taste) {
    Cards guesses[MAX_GUESSES], costly = !taste.care || spade_found(t) ? 0 : PILE(SPADES);
    float worth[MAX_GUESSES];
    theorise();
    int count = guesses_worth_trying(guesses, costly), hidden = COUNT(hideouts(t, 0));
    FOR(i, count) worth[i] = hard_worth(t, taste, guesses[i], costly, hidden);
    return guesses[pick(worth, count, taste.whim)];
}

/* What the Agent would know once a guess had this answer. Returns the chance of the answer. */
static float sketch_answer(Sketch *s, const Table *t, Cards cards, int hit) {
    float total = 0, top[3] = {0}, entropy = 0, newest[LADDER] = {0}, pinned = 0, at = 0, spread = 0,
          shown = 0, found = 0;
    int count = 0, buried = 0;
    FOR(i, theory_count)
        if (((cards & theories[i].cards) == cards) == hit) {
            float share = theories[i].share;
            int last = HIGHEST(theories[i].cards);
            if (count < 3) top[count] = share;
            count++;
            total += share;
            entropy -= share * logf(share);
            newest[last] += share;
            if (hit) {
                shown += share * sprints_under(t, theories[i].cards, cards);
                found += share * HAS(cards, last);
            }
        }
    if (!count) return 0;
    float near = 0, ahead = 0, open = 0;
    FOR(card, LADDER)
        if (newest[card]) {
            float share = newest[card] / total;
            pinned += share * share;
            at += share * card;
            spread += share * card * card;
            near += share * COUNT(t->drawn[AGENT] & ABOVE(card) & BELOW(card + 7));
            ahead += share * COUNT(t->drawn[AGENT] & ABOVE(card));
            open += share * COUNT(clues.unseen & ABOVE(card) & BELOW(card + 4));
        }
    FOR(stop, t->stops)
        if (!t->trail[stop].shown) buried += t->trail[stop].sprints;
    int hidden = COUNT(hideouts(t, 0)) - hit * COUNT(cards),
        spade = spade_found(t) || (hit && cards & PILE(SPADES));
    float spare = STRIDE + 1.5f * COUNT(t->hand) - (JOKER - at), danger = MIN(1, MAX(0, .5f + spare / 8));
    s->size = 0;
    note(s, t->head_start);
    FOR(i, 3) note(s, 2 * top[i] / total);
    note(s, (entropy / total + logf(total)) / 2);
    note(s, logf(count) / 2);
    note(s, covered);
    note(s, 2 * pinned);
    note(s, at / 15 - 1.3f);
    note(s, sqrtf(MAX(0, spread - at * at) + .01f) / 2);
    note(s, near / 2);
    note(s, ahead / 4);
    note(s, open / 2);
    note(s, shown / total / 3);
    note(s, (buried - shown / total) / 4);
    note(s, t->trail[t->stops - 1].shown + found / total);
    note(s, hidden / 3.f);
    note(s, hidden == 1);
    note(s, spade);
    note(s, spare / 12 + 1);
    note(s, danger);
    note(s, danger * spade);
    note(s, COUNT(t->hand) / 4.f - 1);
    note(s, MIN(t->round, 24) / 6.f - 1);
    note(s, t->trail[t->stops - 1].round < t->round);
    note(s, bluffing >= 3);
    note(s, bluffing == 2);
    FOR(pile, PILES) {
        note(s, t->draws[FUGITIVE][pile] / 5.f);
        note(s, left(t, pile) / 5.f);
    }
    return total;
}

static void master_guess(Table *t, Learner *learner) {
    Cards guesses[MAX_GUESSES];
    float worth[MAX_GUESSES], scores[MAX_GUESSES], values[MAX_GUESSES][2];
    theorise();
    Cards costly = spade_found(t) ? 0 : PILE(SPADES);
    int count = guesses_worth_trying(guesses, costly), hidden = COUNT(hideouts(t, 0));
    Sketch s;
    FOR(i, count) {
        worth[i] = 0;
        FOR(hit, 2) {
            float chance = sketch_answer(&s, t, guesses[i], hit);
            values[i][hit] = !chance                              ? 0
                             : hit && COUNT(guesses[i]) == hidden ? 1
                                                                  : chance_of(log_odds(&learner->net, &s));
            worth[i] += chance * values[i][hit];
        }
        scores[i] = -logf(1 + 1e-5f - worth[i]);
    }
    int chosen = pick(scores, count, uniform() < learner->curiosity ? 1 : learner->whim);
    int hit = !(guesses[chosen] & ~hideouts(t, 0)), foreseen = sketch_answer(&s, t, guesses[chosen], hit) > 0;
    guess(t, guesses[chosen]);
    float reached = foreseen ? values[chosen][hit] : worth[chosen];
    write_down(&learner->diary, AGENT, foreseen && hideouts(t, 0) ? &s : NULL, reached,
               worth[best_of(worth, count)]);
}
