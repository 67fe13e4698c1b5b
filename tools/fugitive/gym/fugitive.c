/* The master Fugitive: bots/learned/cover.py and bots/learned/fugitive.py. */

enum { HANDS = 64, PASTS = 32, WINDOW = 12 };

/* The likeliest trails so far, the true one first, and which of the Agent's imagined hands allow each. */
static struct {
    int count, in_suit[PASTS + 1];
    Cards trails[PASTS + 1];
    float weights[PASTS + 1], free[LADDER], odds[LADDER], share;
    float allowed[PASTS + 1][HANDS], lacking[LADDER][HANDS];
} pasts;

/* The ways in which each of them could go on, for one look of the next move. Card 0 is a pass. */
static struct {
    Cards cards[PASTS + 1];
    float weights[PASTS + 1][LADDER], total[HANDS], newest[LADDER], past[PASTS + 1];
} ways;

/* An Agent seldom names a card in hand, so one named lately is probably not there. */
static void guess_the_hand(const Table *t) {
    FOR(card, LADDER) pasts.free[card] = 1;
    FOR(pile, PILES) {
        Cards unknown = PILE(pile) & ~t->drawn[FUGITIVE], named = 0;
        float unclaimed = left(t, pile);
        if (unclaimed)
            FOR(i, t->guesses)
                EACH(card, t->attempts[i].cards & unknown) {
                    pasts.free[card] = MAX(left(t, pile) / (float)COUNT(unknown),
                                           powf(.9f, t->round - 1 - t->attempts[i].round));
                    named |= ONE(card);
                }
        EACH(card, named) unclaimed -= pasts.free[card];
        EACH(card, unknown & ~named) pasts.free[card] = MAX(.02f, unclaimed / COUNT(unknown & ~named));
    }
    FOR(card, LADDER)
        FOR(hand, HANDS) pasts.lacking[card][hand] = pasts.free[card] >= 1 || uniform() < pasts.free[card];
}

static void recall(const Table *t) {
    guess_the_hand(t);
    gather(t, 0, t->guesses);
    prepare_belief(t, pasts.free);
    count_trails(as_hard_does);
    memcpy(pasts.odds, odds, sizeof odds);
    Cards trail = hideouts(t, 0) | hideouts(t, 1);
    Theory theories[PASTS + 1] = {{trail, pasts.share = share_of(trail)}};
    int found = likeliest(theories + 1, PASTS);
    pasts.count = 0;
    FOR(i, found + 1) {
        if (i && theories[i].cards == trail) continue;
        int n = pasts.count++, pile = suit(HIGHEST(theories[i].cards));
        pasts.trails[n] = theories[i].cards;
        pasts.in_suit[n] = COUNT(theories[i].cards & (pile < 0 ? DIAMONDS : PILE(pile)));
        pasts.weights[n] = theories[i].share / pasts.share;
        FOR(hand, HANDS) pasts.allowed[n][hand] = 1;
        EACH(card, theories[i].cards & clues.unseen) {
            pasts.weights[n] /= pasts.free[card];
            FOR(hand, HANDS) pasts.allowed[n][hand] *= pasts.lacking[card][hand];
        }
    }
}

static void go_on(Table *t, int look) {
    int stop = t->stops;
    if (look) {
        add_stop(t, look == 1 ? COUNT(t->hand) - 1 : look - 2, look == 1);
        gather(t, 0, 0);
        prepare_leg(t, stop);
    }
    float by_card[LADDER][HANDS] = {0}, by_past[PASTS + 1][HANDS] = {0};
    Cards reached = 0;
    FOR(n, pasts.count) {
        int last = HIGHEST(pasts.trails[n]), like = 0;
        while (HIGHEST(pasts.trails[like]) != last || pasts.in_suit[like] != pasts.in_suit[n]) like++;
        ways.cards[n] = like < n ? ways.cards[like] : !look;
        if (like < n)
            EACH(card, ways.cards[n])
                ways.weights[n][card] = ways.weights[like][card] / pasts.weights[like] * pasts.weights[n];
        else if (!look) ways.weights[n][0] = pasts.weights[n];
        else
            EACH(card,
                 clues.legs[stop].cards & ABOVE(last) & ~ABOVE(MIN(JOKER, last + clues.legs[stop].steps))) {
                int pile = suit(card), in_suit = pile == suit(last) ? pasts.in_suit[n] + 1 : 1;
                if (pile >= 0 && pile < PILES && in_suit > clues.legs[stop].room[pile]) continue;
                ways.cards[n] |= ONE(card);
                ways.weights[n][card] =
                    pasts.weights[n] * as_hard_does(stop, last, card, in_suit) / pasts.free[card];
            }
        reached |= ways.cards[n];
        EACH(card, ways.cards[n])
            FOR(hand, HANDS) {
                float weight = ways.weights[n][card] * pasts.allowed[n][hand] * pasts.lacking[card][hand];
                by_card[card][hand] += weight;
                by_past[n][hand] += weight;
            }
    }
    t->stops = stop;
    float each[HANDS];
    FOR(hand, HANDS) ways.total[hand] = 1e-20f;
    FOR(n, pasts.count)
        FOR(hand, HANDS) ways.total[hand] += by_past[n][hand];
    FOR(hand, HANDS) each[hand] = 1.f / HANDS / ways.total[hand];
    memset(ways.newest, 0, sizeof ways.newest);
    memset(ways.past, 0, sizeof ways.past);
    FOR(n, pasts.count)
        FOR(hand, HANDS) ways.past[n] += by_past[n][hand] * each[hand];
    if (look) {
        EACH(card, reached)
            FOR(hand, HANDS) ways.newest[card] += by_card[card][hand] * each[hand];
    } else
        FOR(n, pasts.count) ways.newest[HIGHEST(pasts.trails[n])] += ways.past[n];
}

/* Where the true trail would stand among its rivals, over the hands that the Agent may hold. */
static void note_rank(Sketch *s, int card) {
    float own = ways.weights[0][card], rivals[4][HANDS] = {0}, sums[13] = {0};
    FOR(n, pasts.count)
        EACH(other, ways.cards[n]) {
            float weight = ways.weights[n][other];
            float *tier = rivals[(weight <= 2 * own) + (weight <= 1.001f * own) + (weight <= .6f * own)];
            FOR(hand, HANDS) tier[hand] += pasts.allowed[n][hand] * pasts.lacking[other][hand];
        }
    FOR(hand, HANDS) {
        float far = rivals[0][hand], ahead = far + rivals[1][hand], near = ahead + rivals[2][hand];
        float all = near + rivals[3][hand], share = own / ways.total[hand];
        sums[0] += 2 * share;
        sums[1] += 1 + logf(share) / 2;
        sums[2] += ahead < 1;
        sums[3] += ahead < 2;
        sums[4] += ahead < 4;
        sums[5] += logf(1 + ahead) / 2;
        sums[6] += far < 1;
        sums[7] += logf(1 + far) / 2;
        sums[8] += near < 2;
        sums[9] += logf(near) / 2;
        sums[10] += 1 / all;
        sums[11] += logf(all) / 3;
        sums[12] += all < 2;
    }
    FOR(i, 13) note(s, sums[i] / HANDS);
}

static void note_hiding(Sketch *s, const Table *t, int card) {
    int at = card ? card : standing_at(t);
    float pinned = 0, believed = 0, least = 1, doubt = 0, before = 0, below_spades = 0, oldest = 1;
    FOR(other, LADDER) {
        pinned += ways.newest[other] * ways.newest[other];
        believed += other * ways.newest[other];
    }
    Cards hidden = hideouts(t, 0);
    EACH(hideout, hidden) {
        float known = 0;
        FOR(n, pasts.count) known += HAS(pasts.trails[n], hideout) * ways.past[n];
        least = MIN(least, known);
        doubt += 1 - known;
        if (hideout == LOWEST(hidden)) oldest = known;
    }
    FOR(n, pasts.count) {
        before += (HIGHEST(pasts.trails[n]) == standing_at(t)) * ways.past[n];
        below_spades += !(hidden & BELOW(30) & ~pasts.trails[n]) * ways.past[n];
    }
    note_rank(s, card);
    note(s, 2 * ways.newest[at]);
    note(s, 2 * pinned);
    note(s, (at - believed) / 2);
    note(s, ways.past[0]);
    note(s, least);
    note(s, doubt / 2);
    note(s, oldest);
    note(s, before);
    note(s, below_spades);
    note(s, logf(pasts.share) / 3);
}

static void note_chase(Sketch *s, const Table *t) {
    int buried = 0;
    FOR(stop, t->stops)
        if (!t->trail[stop].shown) buried += t->trail[stop].sprints;
    Cards hidden = hideouts(t, 0);
    note(s, t->head_start);
    note(s, MIN(t->round, 24) / 6.f - 1);
    note(s, t->round == 1);
    note(s, spade_found(t));
    note_guessing(s, t);
    note(s, COUNT(hidden) / 3.f);
    note(s, COUNT(hidden) == 1);
    note(s, COUNT(hidden & PILE(SPADES)) / 2.f);
    note(s, buried / 4.f);
    note(s, !t->trail[t->stops - 1].shown);
    FOR(pile, PILES) {
        note(s, t->draws[FUGITIVE][pile] / 5.f);
        note(s, t->draws[AGENT][pile] / 5.f);
        note(s, !left(t, pile));
    }
}

/* `drawn` is a card just drawn with the move still to make, or else 0. */
static void note_prospect(Sketch *s, const Table *t, Move move, int drawn, Cards seen) {
    int at = move.card ? move.card : standing_at(t), end = s->size + 15 + 3 + 3 * WINDOW + 13 + JOKER;
    Cards hand = hand_after(t, move) | (drawn ? ONE(drawn) : 0),
          own = t->drawn[FUGITIVE] | ONE(drawn) | DIAMONDS;
    if (at == JOKER)
        while (s->size < end) note(s, 0);
    else {
        note_road(s, at, hand);
        note(s, COUNT(hand & BELOW(at)) / 3.f);
        note(s, t->draws[AGENT][pile_ahead(at)] / 5.f);
        note(s, left(t, pile_ahead(at)) / 5.f);
        for (int card = at + 1; card <= at + WINDOW; card++) {
            int open = card < JOKER && !HAS(seen, card);
            note(s, HAS(hand, card));
            note(s, open && HAS(own & ~hand, card));
            note(s, open && !HAS(own, card) ? pasts.free[card] : 0);
        }
        FOR(rank, 13) note(s, 30 + rank > at && HAS(hand, 30 + rank));
        FOR(card, JOKER) note(s, card == at);
    }
    float decoys = 0;
    EACH(card, move.sprint) decoys += pasts.odds[card];
    note(s, at == JOKER);
    note(s, !move.card && !drawn);
    note(s, move.card && t->stops == 1);
    note(s, COUNT(move.sprint) / 3.f);
    note(s, at == JOKER ? 0 : decoys);
    FOR(pile, PILES) note(s, drawn && suit(drawn) == pile);
    note(s, drawn && suit(drawn) == pile_ahead(at));
}

static void master_draw(Table *t, Learner *learner) {
    recall(t);
    go_on(t, 0);
    Sketch s = {0};
    note_chase(&s, t);
    note_hiding(&s, t, 0);
    int shared = s.size;
    Cards seen = face_up(t);
    float worth[PILES], scores[PILES], values[LADDER];
    FOR(pile, PILES) {
        float sum = 0, total = 0;
        if (left(t, pile))
            EACH(card, PILE(pile) & ~t->drawn[FUGITIVE]) {
                s.size = shared;
                note_prospect(&s, t, (Move){0}, card, seen);
                sum += pasts.free[card] * (values[card] = chance_of(log_odds(&learner->net, &s)));
                total += pasts.free[card];
            }
        worth[pile] = total ? sum / total : 0;
        scores[pile] = total ? logf(worth[pile] + 1e-9f) - logf(1 + 1e-6f - worth[pile]) : -1e9;
    }
    int pile = learner->guided ? hard_pile(t) : pick(scores, PILES, learner->whim / 2);
    float best = worth[learner->guided ? pile : best_of(worth, PILES)];
    if (uniform() < learner->curiosity) pile = any_of(stocked(t));
    Table before = *t;
    int card = draw(t, FUGITIVE, pile);
    s.size = shared;
    note_prospect(&s, &before, (Move){0}, card, seen);
    write_down(&learner->diary, FUGITIVE, &s, values[card], best);
}

static int sketch_moves(Table *t, Move *moves) {
    recall(t);
    int count = open_moves(moves, t, pasts.odds);
    Cards seen = face_up(t), looks = 0;
    Sketch s = {0};
    note_chase(&s, t);
    int chase = s.size, hiding = 0;
    FOR(i, count) looks |= ONE(look_of(moves[i]));
    EACH(look, looks) {
        go_on(t, look);
        int card = -1;
        FOR(i, count)
            if (look_of(moves[i]) == look) {
                if (moves[i].card != card) {
                    s.size = chase;
                    note_hiding(&s, t, card = moves[i].card);
                    hiding = s.size;
                }
                s.size = hiding;
                note_prospect(&s, t, moves[i], 0, seen);
                sketches[i] = s;
            }
    }
    return count;
}

static int most_like(Move move, const Move *moves, int count) {
    FOR(i, count)
        if (moves[i].card == move.card && look_of(moves[i]) == look_of(move)
            && fuel(moves[i].sprint) == fuel(move.sprint))
            return i;
    return 0;
}

static Move master_move(Table *t, Learner *learner, Learner *guide) {
    Move moves[MAX_MOVES];
    float scores[MAX_MOVES];
    int count = sketch_moves(t, moves);
    if (moves[0].card == JOKER && spade_found(t)) return moves[0];
    FOR(i, count) scores[i] = log_odds(&learner->net, &sketches[i]);
    if (t->stops == 1 && !learner->guided) choose_first_hideout(moves, scores, count);
    int chosen =
        learner->guided ? most_like(hard_move(t, guide, HARD_WHIM), moves, count) : pick(scores, count, learner->whim);
    float best = chance_of(scores[learner->guided ? chosen : best_of(scores, count)]);
    if (uniform() < learner->curiosity) chosen = pick(scores, count, 1);
    write_down(&learner->diary, FUGITIVE, &sketches[chosen], chance_of(scores[chosen]), best);
    return moves[chosen];
}
