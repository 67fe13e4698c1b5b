/* bots/route.py: what a hand can do on the road ahead. */

enum { MAX_SPRINTS = 8, MAX_SURPLUS = 3, MAX_MOVES = 512 };

static int shortfall(int at, Cards hand) {
    int cards[LADDER] = {at}, gains[LADDER] = {0}, count = 1;
    EACH(card, hand & ABOVE(at)) {
        int gain = -LADDER;
        for (int i = MAX(0, count - 4); i < count; i++)
            gain = MAX(gain, gains[i] + MIN(STRIDE, card - cards[i]));
        cards[count] = card;
        gains[count++] = gain - fuel(ONE(card));
    }
    return JOKER - at - fuel(hand) - gains[count - 1];
}

static int next_sprint(int at, Cards hand) { return MIN(6, MAX(0, LOWEST(hand & ABOVE(at)) - at - STRIDE)); }

static int runway(int at, Cards hand) {
    int spare = fuel(hand & BELOW(at)), laid = 0;
    for (Cards ahead = hand & ABOVE(at); ahead && laid < 4; ahead &= ahead - 1, laid++) {
        if ((spare -= MAX(0, LOWEST(ahead) - at - STRIDE)) < 0) return laid;
        at = LOWEST(ahead);
    }
    return 4;
}

/* Each hideout in reach with each mix of sprint values. Of the cards behind, those of least `use` go first.
 */
static int places(Move *moves, int at, Cards hand, const float *use) {
    int count = 0;
    if (JOKER - at <= STRIDE + fuel(hand)) moves[count++] = (Move){JOKER, hand & GUESSABLE};
    EACH(card, hand & GUESSABLE & ABOVE(at)) {
        Cards others = hand & ~ONE(card), cheapest[2][LADDER] = {0};
        int needed = MAX(0, card - at - STRIDE), held[2] = {0};
        if (needed > fuel(others)) continue;
        float loss[LADDER];
        EACH(other, others & GUESSABLE)
            loss[other] = other < card ? (use ? use[other] : 0) - 100
                                       : shortfall(card, others & ~ONE(other)) - other / 64.f;
        for (Cards spare = others & GUESSABLE; spare;) {
            int next = LOWEST(spare);
            EACH(other, spare)
                if (loss[other] < loss[next]) next = other;
            int two = HAS(EVEN_RANKS, next);
            cheapest[two][held[two] + 1] = cheapest[two][held[two]] | ONE(next);
            held[two]++;
            spare &= ~ONE(next);
        }
        FOR(ones, held[0] + 1)
            FOR(twos, held[1] + 1) {
                int surplus = ones + 2 * twos - needed;
                if (0 <= surplus && surplus <= MAX_SURPLUS && ones + twos <= MAX_SPRINTS)
                    moves[count++] = (Move){card, cheapest[0][ones] | cheapest[1][twos]};
            }
    }
    return count;
}

static Cards hand_after(const Table *t, Move move) { return t->hand & ~ONE(move.card) & ~move.sprint; }

/* With no card to come, waiting gains nothing and the hand must last to the Joker. */
static int open_moves(Move *moves, const Table *t, const float *use) {
    int count = places(moves, standing_at(t), t->hand, use), lasting = 0;
    if (!stocked(t))
        FOR(i, count)
            if (shortfall(moves[i].card, hand_after(t, moves[i])) <= 0) moves[lasting++] = moves[i];
    if (lasting) return lasting;
    if (t->stops > 1) moves[count++] = (Move){0};
    return count;
}

/* bots/opening.py: leaves only the moves to one card, the best, second or third, in the running. */
static void choose_first_hideout(const Move *moves, float *scores, int count) {
    float best[LADDER], lot = uniform();
    FOR(card, LADDER) best[card] = -1e9;
    FOR(i, count) best[moves[i].card] = MAX(best[moves[i].card], scores[i]);
    FOR(passed_over, (lot > .44f) + (lot > .78f)) best[best_of(best, LADDER)] = -1e9;
    int card = best_of(best, LADDER);
    FOR(i, count)
        if (moves[i].card != card) scores[i] = -50;
}

static void note_road(Sketch *s, int at, Cards hand) {
    Cards ahead = hand & ABOVE(at);
    int leap = JOKER - at - STRIDE - fuel(hand), sprint = next_sprint(at, hand);
    float road[] = {
        at / 15.f - 1.3f,
        at >= 30,
        leap / 12.f - 1.3f,
        leap <= 1,
        shortfall(at, hand) / 8.f - 1.3f,
        fuel(hand) / 5.f - 1,
        fuel(hand & ~ahead) / 4.f,
        COUNT(hand) / 4.f - 1,
        !sprint,
        sprint / 3.f,
        runway(at, hand) / 2.f,
        COUNT(ahead & BELOW(at + 4)) / 2.f,
        COUNT(ahead & BELOW(at + 10) & ABOVE(at + 3)) / 2.f,
        COUNT(ahead & PILE(1)) / 2.f,
        COUNT(ahead & PILE(SPADES)) / 2.f,
    };
    FOR(i, 15) note(s, road[i]);
}

/* `guessing` in bots/outlook.py. */
static void note_guessing(Sketch *s, const Table *t) {
    int several = 0, hits = 0;
    FOR(i, t->guesses) {
        several += COUNT(t->attempts[i].cards) > 1;
        hits += t->attempts[i].hit;
    }
    note(s, !several && t->guesses >= 4);
    note(s, several ? 0 : MIN(t->guesses, 6) / 3.f);
    note(s, several / (t->guesses + 1.f));
    note(s, hits / (t->guesses + 1.f));
}
