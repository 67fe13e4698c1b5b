/* Whole games and roll-outs, to measure the coach by. */

/* Plays one game, and writes the cards in the order dealt, then 0; each stop as in a script, after its round,
 * then 0; and each guess, then 0. */
void transcribe(Gym *gym, int fugitive, int agent, int head_start, uint64_t seed, uint64_t *out) {
    static Table t;
    begin(gym, seed);
    choose_ways(agent);
    deal(&t, head_start);
    escapes_from(gym, &t, fugitive, agent, FUGITIVE);
    FOR(card, COUNT(t.drawn[FUGITIVE] | t.drawn[AGENT])) *out++ = t.dealt[card];
    *out++ = 0;
    for (const Stop *stop = t.trail + 1; stop < t.trail + t.stops; stop++) {
        *out++ = stop->round;
        *out++ = (uint64_t)stop->card << 48 | stop->sprint;
    }
    *out++ = 0;
    FOR(each, t.guesses) *out++ = t.attempts[each].cards;
    *out = 0;
}

/* Returns how often the Fugitive escapes when two bots of a level play on after a script of an unfinished game. */
int roll_out(Gym *gym, int level, const uint64_t *script, int length, int turn, int games, uint64_t seed) {
    static Table t;
    begin(gym, seed);
    int wins = 0;
    FOR(game, games) {
        choose_ways(level);
        follow(&t, script, length);
        /* A Spade that the last chance itself turned up does not end it. */
        wins += standing_at(&t) == JOKER ? survives_last_chance(gym, &t, level)
                                         : escapes_from(gym, &t, level, level, turn);
    }
    return wins;
}
