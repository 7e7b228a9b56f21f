/* What the card network is told: only what the seat to play would know, in relative terms.
 * Each feature is a flag or a small count. Their order is that of the weights' rows. */

enum { TABLE_FEATURES = 93, SUIT_FEATURES = 40, CARD_FEATURES = 38 };
/* Seats, counted from the one to play. With three seats nobody sits opposite. */
enum { ME, NEXT, OPPOSITE, PREVIOUS };

typedef uint16_t Feature;
#define TELL(value) (*out++ = (Feature)(value))
#define EACH(i, from, to) _Pragma("unroll") for (int i = from; i < to; i++)

typedef struct {
    int seats[4];
    /* What each seat may hold, and what it must. For the seat to play both are its hand. */
    Cards may[4], must[4];
    /* What the rivals yet to play may hold, and the suits that one of them may ruff. */
    Cards threats, ruffable;
    /* The cards still to be reckoned with, and the highest, second and third of each suit. */
    Cards live, tops[3];
    /* What taking this trick would do. */
    int saves_rival, overtakes_partner, sinks_me;
} Knowledge;

#define PLAIN (ALL_CARDS ^ TRUMPS)
/* Adding a full suit carries into this bit just when the suit is held. */
#define CARRIES ((TRUMPS + 1) * EACH_SUIT)

INLINE Cards highest_of_each_suit(Cards cards) {
    Cards below = cards >> 1 & ALL_CARDS;
    below |= below >> 1 & ALL_CARDS;
    below |= below >> 2 & ALL_CARDS;
    below |= below >> 4 & 0x0FFF * EACH_SUIT;
    below |= below >> 8 & 0x00FF * EACH_SUIT;
    return cards & ~below;
}

INLINE Cards suits_to_ruff(Cards cards) {
    Cards lacking = ~(cards + ALL_CARDS) & CARRIES;
    return cards & TRUMPS ? lacking - (lacking >> 13) : 0;
}

INLINE void work_out(const Rules *rules, const Table *t, Knowledge *k) {
    int me = t->turn, three = rules->seats == 3;
    k->seats[ME] = me;
    k->seats[NEXT] = three ? (me + 1) % 3 : (me + 1) & 3;
    k->seats[OPPOSITE] = three ? 3 : me ^ 2;
    k->seats[PREVIOUS] = three ? (me + 2) % 3 : (me + 3) & 3;
    k->live = live_cards(t);
    k->may[ME] = k->must[ME] = t->hands[me];

    /* The dummy is open to all. The declarer plays for it, and so sees both hands. */
    int open[4] = {0};
    Cards hidden = k->live ^ t->hands[me];
    if (rules->open_dummy) EACH(i, NEXT, 4) {
        open[i] = t->bids[k->seats[i ^ 2]] != NO_BID || (i == OPPOSITE && t->bids[me ^ 2] != NO_BID);
        hidden &= open[i] ? ~t->hands[k->seats[i]] : ALL_CARDS;
    }
    EACH(i, NEXT, 4) k->may[i] = open[i] ? t->hands[k->seats[i]] : hidden & ~t->barred[k->seats[i]];
    if (three) k->may[OPPOSITE] = 0;

    k->threats = k->ruffable = 0;
    EACH(i, NEXT, 4) {
        k->must[i] = k->may[i] & ~(k->may[i % 3 + 1] | k->may[(i + 1) % 3 + 1]);
        int to_come = t->place + i - (three && i == PREVIOUS) < rules->seats;
        Cards cards = to_come && !(rules->teams && i == OPPOSITE) ? k->may[i] : 0;
        k->threats |= cards, k->ruffable |= suits_to_ruff(cards);
    }
    Cards rest = k->live;
    EACH(top, 0, 3) rest ^= k->tops[top] = highest_of_each_suit(rest);
}

/* Who has the trumps, and how the plain suits lie. */
INLINE Feature *tell_shape(const Knowledge *k, Feature *out) {
    EACH(i, ME, 4) TELL(COUNT(k->may[i] & TRUMPS));
    EACH(i, NEXT, 4) TELL(COUNT(k->must[i] & TRUMPS));
    EACH(i, ME, 4) TELL(!(k->may[i] & TRUMPS));
    TELL(COUNT(k->may[ME] & TRUMPS) == 1);
    TELL(COUNT((k->live ^ k->may[ME]) & TRUMPS));
    EACH(top, 0, 3) EACH(i, ME, 4) TELL(!!(k->must[i] & k->tops[top] & TRUMPS));
    EACH(top, 0, 2) EACH(i, ME, 4) TELL(COUNT(k->must[i] & k->tops[top] & PLAIN));
    EACH(i, ME, 4) TELL(COUNT(~(k->may[i] + ALL_CARDS) & CARRIES & ~(Cards)0xFFFF));
    EACH(side, 0, 2) { /* Plain suits of two cards or more, here and opposite. */
        Cards held = k->must[2 * side];
        TELL(COUNT(((held & ((held | CARRIES) - EACH_SUIT)) + PLAIN) & CARRIES));
    }
    return out;
}

/* How each seat stands against its bid, or against being shut out. */
INLINE Feature *tell_needs(const Rules *rules, const Table *t, Knowledge *k, Feature *out) {
    int bid[4], need[4], on_nil[4], on_brink[4], contract = 0, winner_sinks = 0;
    EACH(i, ME, 4) {
        int seat = k->seats[i], mate = rules->scores_as_pairs ? seat ^ 2 : seat;
        bid[i] = t->bids[seat] > t->bids[mate] ? t->bids[seat] : t->bids[mate];
        need[i] = bid[i] == NO_BID ? rules->defenders_need : bid[i];
        need[i] -= t->taken[seat] + rules->scores_as_pairs * t->taken[mate];
        on_nil[i] = !bid[i] & !need[i], on_brink[i] = (bid[i] > 0) & (need[i] + rules->yan == 1);
        if (bid[i] > contract) contract = bid[i];
        winner_sinks |= (on_nil[i] | on_brink[i]) & (t->place > 0) & (t->winner == seat);
    }
    int left = t->tricks_left;
    EACH(i, ME, 4) TELL(t->bids[k->seats[i]] != NO_BID);
    TELL(contract);
    EACH(i, ME, 4) TELL(need[i] > 0 ? need[i] : 0);
    EACH(i, ME, 4) TELL(need[i] > 0);
    EACH(i, ME, 4) TELL(need[i] == 1);
    EACH(i, ME, 4) TELL(need[i] > left);
    EACH(i, ME, 4) TELL(need[i] == left);
    EACH(i, ME, 2) TELL(need[i] == left - 1);
    EACH(i, ME, 4) TELL(on_brink[i]);
    EACH(i, ME, 4) TELL((bid[i] > 0) & (need[i] + rules->yan < 1));
    EACH(i, ME, 4) TELL(on_nil[i]);
    TELL(!bid[ME] & (need[ME] < 0));

    k->overtakes_partner = rules->teams & (t->place > 0) & (t->winner == k->seats[OPPOSITE]);
    k->saves_rival = winner_sinks & !k->overtakes_partner;
    k->sinks_me = on_nil[ME] | on_brink[ME];
    TELL(k->saves_rival);
    TELL(winner_sinks & k->overtakes_partner);
    TELL((on_nil[NEXT] & (t->place + 1 < rules->seats)) | (on_nil[PREVIOUS] & !t->place) |
         (on_nil[OPPOSITE] & !rules->teams & (t->place < 2)));
    return out;
}

INLINE void tell_table(const Rules *rules, const Table *t, Knowledge *k, Feature *out) {
    work_out(rules, t, k);
    TELL(t->tricks_left);
    EACH(to_come, 0, 4) TELL(rules->seats - 1 - t->place == to_come);
    EACH(i, NEXT, 4) TELL((t->place > 0) & (t->winner == k->seats[i]));
    TELL(t->led == TRUMPS);
    TELL(ruffed(t));
    TELL(trumps_banned(rules, t));
    tell_needs(rules, t, k, tell_shape(k, out));
}

/* Of each seat what it may hold, of the others what they must, and the threats. */
#define EACH_HOLDING(tell, cards) \
    EACH(i, ME, 4) tell(k->may[i] & (cards)); \
    EACH(i, NEXT, 4) tell(k->must[i] & (cards)); \
    tell(k->threats & (cards))
#define TELL_COUNT(cards) TELL(COUNT(cards))
#define TELL_NONE(cards) TELL(!(cards))

INLINE void tell_suit(const Rules *rules, const Knowledge *k, Cards suit, Feature *out) {
    int length = COUNT(k->may[ME] & suit);
    EACH_HOLDING(TELL_COUNT, suit);
    EACH(i, NEXT, 4) TELL_NONE(k->may[i] & suit);
    EACH(i, NEXT, 4) TELL_NONE(k->must[i] & suit);
    TELL_NONE(k->threats & suit);
    EACH(top, 0, 3) EACH(i, ME, 4) TELL(!!(k->must[i] & k->tops[top] & suit));
    EACH(i, NEXT, 4) TELL(!!(k->may[i] & k->tops[0] & suit));
    EACH(i, ME, 4) TELL(COUNT(k->must[i] & suit) == 1);
    TELL(length == 2);
    TELL(length > COUNT(k->must[OPPOSITE] & suit));
    TELL(!!(k->ruffable & suit));
    TELL(COUNT(k->live & suit) - length);
    TELL(suit == TRUMPS);
    TELL(rules->teams & !!(suits_to_ruff(k->may[OPPOSITE]) & suit));
}

/* A card's standing in its own suit. */
INLINE void tell_card(const Table *t, const Knowledge *k, Cards card, Feature *out) {
    Cards suit = SUIT(card), above = suit & -(card << 1), below = suit & (card - 1);
    Cards over = (k->live ^ k->may[ME]) & above, next_over = LOWEST(over);
    int wins = !!(t->beating & card);
    EACH_HOLDING(TELL_COUNT, above);
    EACH_HOLDING(TELL_NONE, above);
    EACH_HOLDING(TELL_NONE, below);
    EACH(i, NEXT, 4) TELL(!!(k->must[i] & next_over));
    TELL(wins);
    TELL(COUNT(over));
    EACH(count, 0, 3) TELL(COUNT(over) == count);
    TELL(COUNT(k->may[ME] & above & (next_over - 1)));
    TELL(COUNT(below));
    TELL(wins & !(k->threats & above) & !(k->ruffable & or_else(t->led, suit) & suit));
    TELL(wins & k->saves_rival);
    TELL(wins & k->overtakes_partner);
    TELL(wins & k->sinks_me);
}
