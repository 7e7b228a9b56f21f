/* The rules of card play. Tests hold them to the engine's, move for move. */

/* Sixteen bits a suit, with the trumps first. */
typedef uint64_t Cards;
#define TRUMPS ((Cards)0x1FFF)
#define EACH_SUIT ((Cards)0x0001000100010001)
#define ALL_CARDS (TRUMPS * EACH_SUIT)
#define TOP_TRUMPS ((Cards)0x1C00)
#define NO_BID (-1)
#define COUNT(cards) __builtin_popcountll(cards)
#define LOWEST(cards) ((cards) & -(cards))
#define SUIT(card) (TRUMPS << (__builtin_ctzll(card) & 48))
#define INLINE static inline __attribute__((always_inline))

/* Both are mirrored in library.py. */
typedef struct {
    int32_t seats, teams, scores_as_pairs, open_dummy, akq_lead;
    int32_t must_raise, must_trump, overtrump, raise_after_ruff, raise_over_previous;
    int32_t trick_count, not_on_first_trick, not_until_broken, yan, defenders_need;
} Rules;

typedef struct {
    /* By seat; with three seats the fourth is empty. `barred` is what a seat's play has shown
     * that it cannot hold. */
    Cards hands[4], barred[4];
    /* `live` is all that has not been played, the buried cards included. */
    Cards live, buried;
    /* The trick so far: its cards, its suit, and the cards that would take it over. */
    Cards trick, led, beating;
    /* The cards that meet the next seat's duty to raise, and to overtrump. */
    Cards raising, overtrumping;
    int8_t bids[4], taken[4];
    /* `place` counts the cards in the trick. */
    int8_t turn, place, winner, tricks_left;
} Table;

INLINE Cards or_else(Cards cards, Cards otherwise) { return cards ? cards : otherwise; }

INLINE int trumps_banned(const Rules *rules, const Table *t) {
    if (rules->not_until_broken) return (t->live & TRUMPS) == TRUMPS;
    return rules->not_on_first_trick && t->tricks_left == rules->trick_count;
}

/* Whether a trump has taken over a plain suit. Until then the lowest trump would. */
INLINE int ruffed(const Table *t) { return !((t->beating | t->led) & 1); }

INLINE Cards legal(const Rules *rules, const Table *t) {
    Cards hand = t->hands[t->turn];
    if (!t->place) {
        int exempt = rules->akq_lead && t->bids[t->turn] != NO_BID && !(TOP_TRUMPS & ~hand);
        return trumps_banned(rules, t) && !exempt ? or_else(hand & ~TRUMPS, hand) : hand;
    }
    Cards cards = hand;
    if (rules->must_trump) cards = or_else(hand & t->overtrumping, or_else(hand & TRUMPS, hand));
    return or_else(hand & t->raising, or_else(hand & t->led, cards));
}

/* The cards that the seat to play must reckon with: a declarer knows what it buried. */
INLINE Cards live_cards(const Table *t) {
    return t->bids[t->turn] == NO_BID ? t->live : t->live ^ t->buried;
}

/* The legal cards, keeping only the lowest of each run of equals. */
INLINE Cards distinct(const Rules *rules, const Table *t) {
    Cards cards = legal(rules, t), gone = ALL_CARDS ^ (live_cards(t) | t->trick);
    /* Each card's carry runs up through the cards that are gone and lands on the next one left. */
    return cards & ~((cards << 1) + gone);
}

INLINE Cards if_unmet(Cards duty, Cards card) { return duty & card ? 0 : duty; }

INLINE void play(const Rules *rules, Table *t, Cards card) {
    Cards suit = SUIT(card), higher = suit & -(card << 1);
    int seat = t->turn, follows = !t->place || suit == t->led, wins = !!(card & t->beating);
    t->barred[seat] |= follows ? if_unmet(t->raising, card) : t->led;
    if (!follows && rules->must_trump)
        t->barred[seat] |= if_unmet(TRUMPS, card) | if_unmet(t->overtrumping, card);

    t->hands[seat] ^= card, t->live ^= card, t->trick |= card;
    if (wins) t->beating = higher | (TRUMPS & ~suit), t->winner = (int8_t)seat;
    if (!t->place) t->led = suit, t->raising = suit;
    if (rules->raise_over_previous) {
        t->raising = follows ? higher : 0, t->overtrumping = higher & TRUMPS;
    } else {
        if (follows) t->raising &= higher;
        if (wins) t->overtrumping = higher & TRUMPS;
    }
    if (!rules->must_raise || (!rules->raise_after_ruff && ruffed(t))) t->raising = 0;
    if (!rules->overtrump) t->overtrumping = 0;

    t->turn = (int8_t)(seat + 1 < rules->seats ? seat + 1 : 0);
    if (++t->place < rules->seats) return;
    t->taken[t->winner]++, t->tricks_left--;
    t->turn = t->winner, t->place = 0;
    t->trick = t->led = t->raising = t->overtrumping = 0, t->beating = ALL_CARDS;
}
