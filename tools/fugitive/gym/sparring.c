/* The Fugitives that the master Agent learns from: bots/yardsticks.py, bots/easy.py and bots/hider.py. */

enum { RIVALS = 24 };
static const float HARD_WHIM = .02f, NORMAL_WHIM = .3f, WILD_WHIM = .5f;

/* The farthest card that the cards below it can pay for, or now and then the nearest. */
static Move hurried_move(const Table *t, float whim) {
    Move moves[MAX_MOVES], best = {0};
    int at = standing_at(t), count = places(moves, at, t->hand, NULL), nearest = uniform() < whim;
    if (count && moves[0].card == JOKER) return moves[0];
    FOR(i, count) {
        Move move = moves[i];
        int thriftier =
            move.card == best.card
            && 16 * fuel(move.sprint) + COUNT(move.sprint) < 16 * fuel(best.sprint) + COUNT(best.sprint);
        int better = nearest ? !best.card : move.card > best.card;
        if ((better || thriftier) && (nearest || !(move.sprint & ABOVE(move.card)))) best = move;
    }
    return best;
}

static int hard_pile(const Table *t) {
    static const float AT_THE_START[] = {0, 0, -12}, AT_THE_JOKER[] = {0, 6.6, 41.4};
    int at = standing_at(t);
    float worth[PILES];
    FOR(pile, PILES) {
        worth[pile] = -1e9;
        if (!left(t, pile)) continue;
        float sum = 0;
        EACH(card, PILE(pile) & ~t->drawn[FUGITIVE]) {
            Cards hand = t->hand | ONE(card);
            sum += 2.2f * runway(at, hand) - 14.7f * shortfall(at, hand) - 7.5f * next_sprint(at, hand);
            sum += card <= at ? 0 : card <= at + STRIDE ? 22.8f : card <= at + 3 * STRIDE ? 7.1f : -12.9f;
        }
        worth[pile] = sum / (13 - t->draws[FUGITIVE][pile]) - 1.3f * COUNT(t->hand & PILE(pile) & ABOVE(at))
                      + (AT_THE_START[pile] * (JOKER - at) + AT_THE_JOKER[pile] * at) / JOKER
                      - 7.3f * (pile == pile_ahead(at))
                      - 5.6f * (pile >= pile_ahead(at)) / (1 + t->draws[FUGITIVE][pile]);
    }
    return pick(worth, PILES, 1);
}

static void note_standing(Sketch *s, Cards trail, const Theory *rivals, int count, const uint64_t *lacking) {
    float share = share_of(trail), weights[RIVALS], to_beat = 0;
    uint64_t hands[RIVALS], beaten = 0, beaten_twice = 0;
    int ahead = 0;
    FOR(i, count) {
        weights[i] = rivals[i].share;
        hands[i] = ~0ULL;
        EACH(card, rivals[i].cards) {
            weights[i] /= lacked[card];
            hands[i] &= lacking[card];
        }
        if (rivals[i].cards == trail) to_beat = weights[i] * 1.001f;
    }
    FOR(i, count)
        if (weights[i] > to_beat) {
            beaten_twice |= beaten & hands[i];
            beaten |= hands[i];
            ahead += COUNT(hands[i]);
        }
    note(s, 2 * share);
    note(s, 1 + logf(share) / 2);
    note(s, share / rivals[0].share);
    note(s, share * 1.001f > rivals[0].share);
    note(s, to_beat ? 2 - COUNT(beaten) / 32.f : 0);
    note(s, to_beat ? 2 - COUNT(beaten_twice) / 32.f : 0);
    note(s, logf(1 + (to_beat ? MIN(ahead / 64.f, 12) : 12)));
}

static void note_cover(Sketch *s, const Table *t, int at, Cards hidden) {
    float pinned = 0, best_hidden = 1, below_spades = 1, *newest = chances[t->stops - 1];
    FOR(card, LADDER) pinned += newest[card] * newest[card];
    EACH(card, hidden) {
        best_hidden = MIN(best_hidden, odds[card]);
        below_spades *= card < 30 ? odds[card] : 1;
    }
    note(s, 2 * newest[at]);
    note(s, 2 * pinned);
    note(s, 2.f / COUNT(hidden) - 1);
    note(s, 2 * best_hidden);
    note(s, below_spades);
}

/* One number for all the moves that look the same to the Agent. */
static int look_of(Move move) { return !move.card ? 0 : move.card == JOKER ? 1 : 2 + COUNT(move.sprint); }

static Sketch sketches[MAX_MOVES];

/* In the order of `INPUTS` in bots/outlook.py. */
static int sketch_hard_moves(Table *t, Move *moves, int inputs) {
    int count = open_moves(moves, t, NULL), from = standing_at(t);
    float free[LADDER];
    uint64_t lacking[LADDER], looks = 0;
    FOR(card, LADDER) {
        free[card] = 1;
        lacking[card] = ~0ULL;
    }
    FOR(pile, PILES) {
        Cards unknown = PILE(pile) & ~t->drawn[FUGITIVE];
        EACH(card, unknown) free[card] = 1 - t->draws[AGENT][pile] / (float)COUNT(unknown);
        FOR(hand, 64) {
            Cards rest = unknown;
            FOR(i, t->draws[AGENT][pile]) {
                int card = any_of(rest);
                rest &= ~ONE(card), lacking[card] &= ~ONE(hand);
            }
        }
    }
    Cards hidden = hideouts(t, 0), trail = hidden | hideouts(t, 1);
    FOR(i, count) looks |= ONE(look_of(moves[i]));
    EACH(look, looks) {
        if (look) add_stop(t, look == 1 ? COUNT(t->hand) - 1 : look - 2, look == 1);
        Theory rivals[RIVALS];
        gather(t, 0, t->guesses);
        prepare_belief(t, free);
        count_trails(as_hard_does);
        int rival_count = likeliest(rivals, RIVALS);
        FOR(i, count)
            if (look_of(moves[i]) == look) {
                int at = look ? moves[i].card : from, pile = pile_ahead(at);
                Sketch s = {2, {spade_found(t), at == JOKER}};
                note_standing(&s, trail | ONE(at), rivals, rival_count, lacking);
                if (at != JOKER) {
                    note_cover(&s, t, at, look ? hidden | ONE(at) : hidden);
                    note_road(&s, at, hand_after(t, moves[i]));
                    note(&s, t->round / 6.f - 1);
                    note(&s, look && t->stops == 2);
                    note(&s, t->draws[AGENT][pile] / 5.f);
                    note(&s, t->draws[FUGITIVE][pile] / 5.f);
                    note(&s, t->draws[AGENT][SPADES] / 5.f);
                    note(&s, t->draws[FUGITIVE][SPADES] / 4.f);
                    note(&s, t->head_start);
                    note_guessing(&s, t);
                }
                s.size = inputs;
                sketches[i] = s;
            }
        if (look) t->stops--;
    }
    return count;
}

/* A curious learner is being taught, and so keeps a diary. */
static Move hard_move(Table *t, Learner *learner, float whim) {
    Move moves[MAX_MOVES];
    float scores[MAX_MOVES];
    int count = sketch_hard_moves(t, moves, learner->net.inputs);
    if (moves[0].card == JOKER && spade_found(t)) return moves[0];
    FOR(i, count) scores[i] = log_odds(&learner->net, &sketches[i]);
    if (t->stops == 1) choose_first_hideout(moves, scores, count);
    int chosen = pick(scores, count, uniform() < learner->curiosity ? 1 : whim);
    if (learner->curiosity)
        write_down(&learner->diary, FUGITIVE, &sketches[chosen], chance_of(scores[chosen]),
                   chance_of(scores[best_of(scores, count)]));
    return moves[chosen];
}
