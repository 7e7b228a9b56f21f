/* Batak with every card open: how many tricks does a side take against the best play?
 * docs/developers/solver.md explains the method. It needs no library, and trusts its caller. */

#include "../native.h"

/* Sixteen bits a suit, trumps first. As each trick starts, the cards left in a suit are
 * moved up to close the gaps, so the highest is always an ace. */
typedef uint64_t Cards;
#define TRUMPS ((Cards)0x1FFF)
#define ACE ((Cards)0x1000)
#define PLACE(card) __builtin_ctzll(card)
#define SUIT(card) (TRUMPS << (PLACE(card) & 48))
#define ABOVE(card) (SUIT(card) & -((card) << 1))
#define FROM(card) (SUIT(card) & -(card))
#define LOWEST(cards) ((cards) & -(cards))
#define HIGHEST(cards) ((Cards)1 << (63 - __builtin_clzll(cards)))
#define LENGTH(state, seat, suit) ((int)((state)->shape >> (16 * (seat) + 4 * (suit)) & 15))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define IN(seats, seat) ((seats) >> (seat) & 1)

enum { FREE, BANNED_THIS_TRICK, BANNED_UNTIL_BROKEN };
enum { SHAPE_BITS = 17, SHAPES = 1 << SHAPE_BITS, PATTERNS = 540000 };
enum { ROOM_SIZES = 12, MOST_OF_A_SHAPE = 1 << (ROOM_SIZES - 1) };

/* Mirrored in library.py. */
typedef struct {
    Cards hands[4], trick[4];
    int64_t budget, nodes;
    int32_t seats, leader, played, trump, ban, exempt;
    int32_t must_raise, must_trump, overtrump, raise_after_ruff, raise_over_previous;
    int32_t side, fewest, low, high, each_card;
    int32_t value, count, cards[16], values[16];
} Question;

/* Bounds for all the positions of a shape in which the same seats hold the cards that matter. */
typedef struct __attribute__((packed)) { Cards matter, odd, far; int8_t low, high; } Pattern;
/* A shape's patterns lie side by side, the most useful last, since hard deals go mostly on reading them. */
typedef struct { uint64_t shape; uint32_t stamp, first : 20, count : 12; } Shape;
typedef struct {
    Shape shapes[SHAPES];
    Pattern patterns[PATTERNS];
    /* `vacant` is the first of the rooms of each size that were left, and each names the next. */
    uint32_t era, shape_count, used, vacant[ROOM_SIZES];
} Table;

typedef struct { Cards hands[4]; uint64_t shape; int left, ban; } State;
/* `top` is the highest card of the suit led, and `best` the card that is winning. */
typedef struct { Cards cards, suit, top, best, last; int played, winner; } Trick;
typedef struct {
    Question q;
    Table *table;
    int greedy; /* The seats that want the side to take more. */
    int after[4];
    Cards killer[17][4];
} Search;

static int play(Search *, State *, const Trick *, int seat, Cards card, int need, Cards *matter);

/* The legal cards. `beat` is set to a card that has to be beaten if it can be. */
static inline Cards legal(const Search *s, const State *at, const Trick *t, int seat, Cards *beat) {
    const Question *q = &s->q;
    Cards hand = at->hands[seat], cards = hand & t->suit;
    *beat = 0;
    if (!t->played) return at->ban && seat != q->exempt && hand & ~TRUMPS ? hand & ~TRUMPS : hand;
    if (cards) {
        if (q->must_raise && (q->raise_after_ruff || t->best & t->suit))
            *beat = q->raise_over_previous ? t->last & t->suit : t->top;
    } else if (q->must_trump && (cards = hand & TRUMPS)) {
        if (q->overtrump) *beat = (q->raise_over_previous ? t->last : t->best) & TRUMPS;
    } else {
        return hand;
    }
    return *beat && cards > *beat ? cards & -*beat : cards;
}

static inline Trick with_card(const Trick *t, int seat, Cards card) {
    if (!t->played) return (Trick){card, SUIT(card), card, card, card, 1, seat};
    Trick next = {t->cards | card, t->suit, t->top, t->best, card, t->played + 1, t->winner};
    if (card & t->suit && card > t->top) next.top = card;
    if (card & SUIT(t->best) ? card > t->best : card & TRUMPS) next.best = card, next.winner = seat;
    return next;
}

/* Which card to try first. Only speed depends on this, and the weights were fitted to it. */

/* The power of the lowest trump. */
enum { RUFF = 17 };

static inline int power(Cards card, Cards led) {
    return card & TRUMPS ? RUFF + PLACE(card) : card & led ? 1 + (PLACE(card) & 15) : 0;
}

static inline int top_power(Cards hand, Cards led) {
    Cards cards = hand & led ? hand & led : hand & TRUMPS;
    return cards ? power(HIGHEST(cards), led) : 0;
}

/* The most that the seats yet to play can put on a trick of this suit, with and against `seat`. */
typedef struct { int ours, theirs; } Reach;

static inline Reach reach(const Search *s, const State *at, int seat, int played, Cards led) {
    Reach most = {0, 0};
    for (int other = s->after[seat]; ++played < s->q.seats; other = s->after[other]) {
        int top = top_power(at->hands[other], led);
        if (IN(s->greedy, other) == IN(s->greedy, seat)) most.ours = MAX(top, most.ours);
        else most.theirs = MAX(top, most.theirs);
    }
    return most;
}

/* What any lead of this suit has in its favour. Leaving the rivals few choices counts most. */
static inline int suit_promise(const Search *s, const State *at, int seat, int suit, Reach rest) {
    int own = LENGTH(at, seat, suit), score = 6 * own;
    Cards king = ACE >> 1 << 16 * suit;
    for (int other = s->after[seat]; other != seat; other = s->after[other]) {
        int length = LENGTH(at, other, suit), trumps = LENGTH(at, other, 0);
        int has_king = !!(at->hands[other] & king), plays_last = s->after[other] == seat;
        if (IN(s->greedy, other) == IN(s->greedy, seat)) {
            score += 6 * length + 10 * (length == 1 && trumps && suit) + 10 * has_king;
        } else {
            score -= 22 * (length ? length : trumps ? trumps : at->left);
            score += 15 * (length == 1) + (plays_last ? -10 : 10) * has_king;
        }
    }
    if (!suit) return score - 140;
    int they_ruff = rest.theirs >= RUFF, we_ruff = rest.ours >= RUFF && rest.ours > rest.theirs;
    return score - 110 * they_ruff + 20 * we_ruff + 20 * (own == 1 && LENGTH(at, seat, 0));
}

static inline int lead_promise(const State *at, int seat, Cards card, Reach rest) {
    int own = power(card, card), score = 30 * !!(at->hands[seat] & card << 1);
    if (own > rest.theirs && own > rest.ours) return score + 150;
    return score + 200 * (rest.ours > rest.theirs) - 4 * (PLACE(card) & 15);
}

static inline int follow_promise(const Search *s, const State *at, const Trick *t, int seat, Cards card, Reach rest) {
    int own = power(card, t->suit), best = power(t->best, t->suit), suit = PLACE(card) >> 4;
    int held = IN(s->greedy, t->winner) == IN(s->greedy, seat), score = -4 * (PLACE(card) & 15);
    int ours = held ? MAX(best, rest.ours) : rest.ours, theirs = held ? rest.theirs : MAX(best, rest.theirs);
    if (ours > theirs || own > theirs) score += 160;
    else if (own > best && !held) score += t->played == 1 ? 40 : 70;
    if (card & t->suit) return score;
    if (!suit) return score - (ours <= theirs && own > best ? 40 : 80);
    int length = LENGTH(at, seat, suit), bares_king = length == 2 && at->hands[seat] & ACE >> 1 << 16 * suit;
    return score + 13 * length - 10 * bares_king;
}

/* Whether the side takes `need` more tricks. `matter` gets the top cards of each suit on whose
 * owners that rests: the answer holds however the lower cards are exchanged within their suits. */
static int turn(Search *s, State *at, const Trick *t, int seat, int need, Cards *matter) {
    Cards beat, cards = legal(s, at, t, seat, &beat), moves[16], all = 0, covered = 0;
    int wanted = IN(s->greedy, seat), scores[16], count = 0;
    Cards distinct = cards & ~(cards << 1);
    if (distinct == LOWEST(distinct)) moves[count++] = distinct;
    else while (distinct) {
        Cards led = t->played ? t->suit : SUIT(distinct), group = t->played ? distinct : distinct & led;
        Reach rest = reach(s, at, seat, t->played, led);
        int base = t->played ? 0 : suit_promise(s, at, seat, PLACE(led) >> 4, rest);
        for (distinct ^= group; group; group &= group - 1) {
            Cards card = LOWEST(group);
            int i = count++, score = t->played ? follow_promise(s, at, t, seat, card, rest) : lead_promise(at, seat, card, rest);
            score = base + (s->q.fewest ? -score : score) + 90 * (!t->played && card == s->killer[at->left][seat]);
            for (; i && scores[i - 1] < score; i--) scores[i] = scores[i - 1], moves[i] = moves[i - 1];
            scores[i] = score, moves[i] = card;
        }
    }
    for (int i = 0; i < count; i++) {
        Cards card = moves[i], touching = cards & ~(cards + card), found;
        if (!(touching & ~covered)) continue;
        int result = play(s, at, t, seat, card, need, &found);
        if (s->q.nodes > s->q.budget) return *matter = 0, 0;
        if (result == wanted) {
            /* Among other low cards this one might not raise, and a high one would have to. */
            if (beat && card > beat && cards & found) found |= FROM(card);
            if (!t->played) s->killer[at->left][seat] = card;
            return *matter = found, wanted;
        }
        /* The card stood for those that touch it, so they matter together or not at all. */
        if (found & touching) found |= FROM(card);
        if (!(found & card)) covered |= SUIT(card) & ~found;
        all |= found;
    }
    /* The duty to raise kept low cards from being tried, unless one of those tried was low too. */
    if (beat && at->hands[seat] & SUIT(beat) & ~cards && all & LOWEST(cards)) all |= FROM(beat);
    return *matter = all, !wanted;
}

/* The tricks that a seat's trumps make whatever is played, counted no further than `enough`. */
static int sure_trumps(const State *at, int seat, Cards theirs, int against, int enough, Cards *matter) {
    Cards own = at->hands[seat] & TRUMPS;
    int lead = 0, most = 0, spare = LENGTH(at, seat, 0) - against;
    *matter = 0;
    if (spare >= enough) return spare;
    if (spare > 0) most = spare;
    for (Cards card = ACE; card && own & (2 * card - 1) && most < enough; card >>= 1) {
        lead += !!(own & card) - !!(theirs & card);
        if (lead > most) most = lead, *matter = TRUMPS & -card;
    }
    return most;
}

static inline int top_run(Cards hand, int suit) {
    return __builtin_clz(~((uint32_t)(hand >> 16 * suit & TRUMPS) << 19));
}

/* The plain winners that the leader can cash in a row, after so many rounds of trumps. */
static int cashes(const Search *s, const State *at, int leader, int drawn, int enough, Cards *matter) {
    int total = 0;
    for (int suit = 1; suit < 4 && total < enough; suit++) {
        int run = top_run(at->hands[leader], suit), rounds = LENGTH(at, leader, suit), longest = 0;
        for (int other = s->after[leader]; other != leader; other = s->after[other]) {
            int length = LENGTH(at, other, suit);
            if (length > longest) longest = length;
            if (length < rounds && LENGTH(at, other, 0) > drawn) rounds = length;
        }
        if (run < longest && run < rounds) rounds = run;
        if (rounds > enough - total) rounds = enough - total;
        total += rounds;
        *matter |= (TRUMPS & ~(TRUMPS >> (rounds < longest ? rounds : longest))) << 16 * suit;
    }
    return total;
}

/* A plain ace with which the leader can put this seat on lead, or 0. */
static inline Cards entry(const Search *s, const State *at, int leader, int seat) {
    for (int suit = 1; suit < 4; suit++) {
        Cards ace = at->hands[seat] & ACE << 16 * suit;
        if (!ace || !LENGTH(at, leader, suit)) continue;
        for (int other = 0; other < s->q.seats; other++)
            if (!LENGTH(at, other, suit) && LENGTH(at, other, 0)) ace = 0;
        if (ace) return ace;
    }
    return 0;
}

/* Whether these seats plainly have `need` tricks between them. */
static int plainly_take(const Search *s, const State *at, int leader, int seats, int need, Cards *matter) {
    Cards theirs = 0;
    int leads = IN(seats, leader) && !s->q.fewest, against = 0;
    for (int seat = 0; seat < 4; seat++)
        if (!IN(seats, seat)) theirs |= at->hands[seat] & TRUMPS, against += LENGTH(at, seat, 0);
    for (int seat = 0; seat < s->q.seats; seat++) {
        if (!IN(seats, seat) || (!leads && LENGTH(at, seat, 0) < need)) continue;
        int sure = sure_trumps(at, seat, theirs, against, need, matter);
        if (sure >= need) return 1;
        if (!leads) continue;
        int drawn = 0;
        if (seat == leader && !at->ban) {
            int run = top_run(at->hands[seat], 0);
            for (int other = s->after[seat]; other != seat; other = s->after[other])
                if (LENGTH(at, other, 0) <= run && LENGTH(at, other, 0) > drawn) drawn = LENGTH(at, other, 0);
            *matter |= TRUMPS & ~(TRUMPS >> drawn);
        }
        Cards trumps = *matter;
        if (sure + cashes(s, at, leader, drawn, need - sure, matter) >= need) return 1;
        Cards ace = seat == leader ? 0 : entry(s, at, leader, seat);
        *matter = trumps | ace;
        if (ace && sure + cashes(s, at, seat, 0, need - sure, matter) >= need) return 1;
    }
    return 0;
}

static void forget(Table *table) {
    table->shape_count = 0, table->used = 1;
    for (int size = 0; size < ROOM_SIZES; size++) table->vacant[size] = 0;
    if (++table->era < 1u << 28) return;
    for (int i = 0; i < SHAPES; i++) ((volatile Shape *)table->shapes)[i].stamp = 0;
    table->era = 1;
}

static inline uint32_t kind_of(const State *at, int leader) { return (uint32_t)(at->ban << 2 | leader); }

static inline uint32_t first_slot(const State *at, int leader) {
    uint64_t hash = (at->shape ^ at->shape >> 29) * 0x9E3779B97F4A7C15u + kind_of(at, leader) * 0xD1B54A32D192ED03u;
    return (uint32_t)(hash >> (64 - SHAPE_BITS));
}

/* The place of this shape, which is given one if it is new. */
static Shape *shape_of(Table *table, const State *at, int leader) {
    uint32_t kind = kind_of(at, leader);
    if (table->used + MOST_OF_A_SHAPE > PATTERNS || table->shape_count > SHAPES / 4 * 3) forget(table);
    for (uint32_t i = first_slot(at, leader);; i = (i + 1) % SHAPES) {
        Shape *shape = &table->shapes[i];
        if (shape->stamp >> 4 != table->era) {
            *shape = (Shape){at->shape, table->era << 4 | kind, 0, 0};
            table->shape_count++;
        }
        if (shape->shape == at->shape && (shape->stamp & 15) == kind) return shape;
    }
}

/* Room for one more. A shape that has filled its room moves to one twice as large. */
static Pattern *new_pattern(Table *table, Shape *shape) {
    uint32_t count = shape->count, old = shape->first;
    if (count == MOST_OF_A_SHAPE) return &table->patterns[old];
    if (!(count & (count - 1))) {
        int size = count ? PLACE(count) + 1 : 0;
        uint32_t room = table->vacant[size];
        if (room) table->vacant[size] = (uint32_t)table->patterns[room].matter;
        else room = table->used, table->used += 1u << size;
        for (uint32_t i = 0; i < count; i++) table->patterns[room + i] = table->patterns[old + i];
        if (count) table->patterns[old].matter = table->vacant[size - 1], table->vacant[size - 1] = old;
        shape->first = room;
    }
    return &table->patterns[shape->first + shape->count++];
}

static int new_trick(Search *s, State *at, int leader, int need, Cards *matter) {
    s->q.nodes++;
    Table *table = s->table;
    __builtin_prefetch(&table->shapes[first_slot(at, leader)]);
    Cards odd = at->hands[1] | at->hands[3], far = at->hands[2] | at->hands[3];
    if (plainly_take(s, at, leader, s->q.side, need, matter)) return 1;
    if (plainly_take(s, at, leader, ~s->q.side, at->left - need + 1, matter)) return 0;
    Shape *shape = shape_of(table, at, leader);
    Pattern *first = table->patterns + shape->first, *end = first + shape->count;
    for (Pattern *p = end; p-- > first;) {
        if (((p->odd ^ odd) | (p->far ^ far)) & p->matter || (p->low < need && need <= p->high)) continue;
        Pattern found = *p, *later = p + (end - p) * 3 / 4;
        *p = *later, *later = found;
        return *matter = found.matter, found.low >= need;
    }
    static const Trick empty;
    int result = turn(s, at, &empty, leader, need, matter);
    *new_pattern(table, shape_of(table, at, leader)) =
        (Pattern){*matter, odd, far, (int8_t)(result ? need : 0), (int8_t)(result ? at->left : need - 1)};
    return result;
}

static inline Cards closed_up(Cards cards, Cards gone) {
    return cards + (cards & SUIT(gone) & (gone - 1));
}

static int end_trick(Search *s, const State *at, const Trick *t, int need, Cards *matter) {
    int result;
    need -= IN(s->q.side, t->winner);
    if (need <= 0 || need >= at->left) {
        result = need <= 0, *matter = 0;
    } else {
        State next = *at;
        next.left--;
        if (next.ban == BANNED_THIS_TRICK || t->cards & TRUMPS) next.ban = FREE;
        for (Cards gone = t->cards; gone; gone &= gone - 1)
            for (int seat = 0; seat < 4; seat++) next.hands[seat] = closed_up(next.hands[seat], LOWEST(gone));
        result = new_trick(s, &next, t->winner, need, matter);
        for (Cards gone = t->cards, card; gone; gone ^= card)
            if (*matter & (card = HIGHEST(gone))) *matter |= *matter >> 1 & SUIT(card);
    }
    if ((t->cards ^ t->best) & SUIT(t->best)) *matter |= FROM(t->best);
    return result;
}

static int play(Search *s, State *at, const Trick *t, int seat, Cards card, int need, Cards *matter) {
    Trick next = with_card(t, seat, card);
    uint64_t one = (uint64_t)1 << (16 * seat + 4 * (PLACE(card) >> 4));
    at->hands[seat] ^= card, at->shape -= one;
    int result = next.played == s->q.seats ? end_trick(s, at, &next, need, matter)
                                           : turn(s, at, &next, s->after[seat], need, matter);
    at->hands[seat] ^= card, at->shape += one;
    return result;
}

/* The value of a card, or with none of the position, by asking for one trick more or less. */
static int value_of(Search *s, State *at, const Trick *t, int seat, Cards card, int low, int high, int guess) {
    while (low < high && s->q.nodes <= s->q.budget) {
        Cards matter;
        int need = guess <= low ? low + 1 : guess > high ? high : guess;
        if (card ? play(s, at, t, seat, card, need, &matter) : turn(s, at, t, seat, need, &matter)) low = need;
        else high = need - 1;
    }
    return low;
}

EXPORT int32_t batak_table_size(void) { return sizeof(Table); }

/* Fills in the answers, and returns whether the budget was enough. `table` starts as zeros. */
EXPORT int32_t batak_solve(Question *q, Table *table) {
    Search s = {.q = *q, .table = table, .greedy = q->fewest ? ~q->side & 15 : q->side};
    State at = {.ban = q->ban};
    Trick t = {0};
    Cards trick[4] = {0};
    int real[64], seat = q->leader;
    s.q.nodes = 0;
    forget(table);
    for (int suit = 0; suit < 4; suit++) {
        int from = 16 * (suit ^ q->trump), to = 16 * suit + 12;
        for (int place = from + 12; place >= from; place--) {
            Cards found = 0;
            for (int i = 0; i < 4; i++) {
                if (q->trick[i] >> place & 1) found = trick[i] = (Cards)1 << to;
                if (!(q->hands[i] >> place & 1)) continue;
                at.hands[i] |= found = (Cards)1 << to;
                at.shape += (uint64_t)1 << (16 * i + 4 * suit);
            }
            if (found) real[to--] = place;
        }
    }
    for (int i = 0; i < q->seats; i++) s.after[i] = (i + 1) % q->seats;
    for (int i = 0; i < q->played; i++, seat = s.after[seat]) t = with_card(&t, seat, trick[i]);
    at.left = __builtin_popcountll(at.hands[seat]);

    int value = q->value = value_of(&s, &at, &t, seat, 0, q->low, q->high, (q->low + q->high + 1) / 2);
    int greedy = IN(s.greedy, seat), last = value;
    Cards beat, cards = q->each_card ? legal(&s, &at, &t, seat, &beat) : 0;
    q->count = 0;
    for (Cards rest = cards; rest; rest &= rest - 1) {
        Cards card = LOWEST(rest);
        if (!(cards & card >> 1))
            last = value_of(&s, &at, &t, seat, card, greedy ? q->low : value, greedy ? value : q->high, value);
        q->cards[q->count] = real[PLACE(card)], q->values[q->count++] = last;
    }
    q->nodes = s.q.nodes;
    return s.q.nodes <= s.q.budget;
}
