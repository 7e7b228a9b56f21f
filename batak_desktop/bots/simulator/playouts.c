/* Card play by the learned policy, for many games at a call. It needs no library, and trusts its
 * callers, table.py, policy/cards.py and search/endings.py. */

#include "../native.h"

#include "table.h"
#include "features.h"
#include "network.h"
#include "ending.h"

#define EACH_TABLE for (Table *t = tables; t < tables + count; t++)
#define BATCH const Rules *rules, Table *tables, int64_t count

EXPORT int32_t batak_widest_vectors(void) { return widest_vectors(); }

EXPORT void batak_legal(BATCH, Cards *all, Cards *unequal) {
    EACH_TABLE *all++ = legal(rules, t), *unequal++ = distinct(rules, t);
}

/* Stops at a card that is not legal, and returns how many games have played theirs. */
EXPORT int64_t batak_play(BATCH, const Cards *cards) {
    EACH_TABLE {
        Cards card = *cards++;
        if (card != LOWEST(card) || !(card & legal(rules, t))) return t - tables;
        play(rules, t, card);
    }
    return count;
}

/* A row for each game's distinct cards, and how many there are. A lone card scores 0. */
EXPORT int64_t batak_rate(BATCH, const Network *network, int64_t *game, Cards *card, float *score) {
    int64_t rows = 0;
    EACH_TABLE {
        Cards cards = distinct(rules, t);
        score[rows] = 0;
        if (cards != LOWEST(cards)) rate(rules, network, t, cards, score + rows);
        for (; cards; cards &= cards - 1) game[rows] = t - tables, card[rows++] = LOWEST(cards);
    }
    return rows;
}

/* For training: a row of `shared` for each game, and one of `own` for each of its distinct cards. */
EXPORT void batak_features(BATCH, Feature *shared, Feature *own) {
    EACH_TABLE {
        Knowledge k;
        tell_table(rules, t, &k, shared);
        shared += TABLE_FEATURES;
        for (Cards cards = distinct(rules, t); cards; cards &= cards - 1) {
            tell_suit(rules, &k, SUIT(cards), own);
            tell_card(t, &k, LOWEST(cards), own + SUIT_FEATURES);
            own += SUIT_FEATURES + CARD_FEATURES;
        }
    }
}

EXPORT void batak_play_out(BATCH, const Network *network) {
    EACH_TABLE for (Cards cards; (cards = distinct(rules, t));) {
        Cards choice = LOWEST(cards);
        if (cards != choice) {
            float scores[MOST_CARDS], *score = scores, best;
            rate(rules, network, t, cards, scores);
            for (best = *score++; (cards &= cards - 1); score++)
                if (*score > best) best = *score, choice = LOWEST(cards);
        }
        play(rules, t, choice);
    }
}

/* A row for each game, with the worth of each of `cards`. They must be legal. */
EXPORT void batak_solve_ending(BATCH, const double *worth, int64_t side, int64_t base,
                               const Cards *cards, int64_t length, double *found) {
    Ending ending = {worth, side, base};
    EACH_TABLE for (int64_t i = 0; i < length; i++)
        *found++ = after_card(rules, &ending, *t, cards[i], 0, -1e18, 1e18);
}

/* Near enough to e to the power x, for x up to 0. */
static float decay(float x) {
    float power = 1 + (x < -30 ? -30 : x) / 256;
    for (int i = 0; i < 8; i++) power *= power;
    return power;
}

/* How likely the policy is to play this card, once its scores are divided by `doubt`. */
static float chance_of(const Rules *rules, const Network *network, const Table *t, Cards card, float doubt) {
    Cards cards = distinct(rules, t), lower = cards & ((card << 1) - 1), higher = cards ^ lower;
    /* The lowest card of a run of equals stands for them all, and any might have been played. */
    Cards bottom = (Cards)1 << (63 - __builtin_clzll(lower));
    float run = (float)COUNT(legal(rules, t) & -bottom & (LOWEST(higher) - 1));
    if (cards == bottom) return 1 / run;
    float scores[MOST_CARDS], best = -1e9f, total = 0;
    int options = COUNT(cards);
    rate(rules, network, t, cards, scores);
    for (int i = 0; i < options; i++) best = scores[i] > best ? scores[i] : best;
    for (int i = 0; i < options; i++) total += scores[i] = decay((scores[i] - best) / doubt);
    return scores[COUNT(lower) - 1] / total / run;
}

/* Plays the same cards in every game. `chances` gets how likely the seats in `judged` were to play
 * theirs. Each is as likely to choose a share `few` of its cards at random as a share `many`. */
EXPORT void batak_replay(BATCH, const Network *network, const Cards *cards, int64_t length,
                         int64_t judged, double doubt, double few, double many, double *chances) {
    EACH_TABLE {
        double if_few[4] = {1, 1, 1, 1}, if_many[4] = {1, 1, 1, 1}, chance = 1;
        for (const Cards *card = cards; card < cards + length; card++) {
            Cards allowed = legal(rules, t);
            if (*card != LOWEST(*card) || !(*card & allowed)) {
                chance = 0;
                break;
            }
            if (judged >> t->turn & 1) {
                double by_policy = chance_of(rules, network, t, *card, (float)doubt);
                if_few[t->turn] *= (1 - few) * by_policy + few / COUNT(allowed);
                if_many[t->turn] *= (1 - many) * by_policy + many / COUNT(allowed);
            }
            play(rules, t, *card);
        }
        for (int seat = 0; seat < 4; seat++) chance *= (if_few[seat] + if_many[seat]) / 2;
        *chances++ = chance;
    }
}
