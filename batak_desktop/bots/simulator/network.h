/* The card network. Its first layer is in 16-bit integers, which halves the work and keeps the
 * weights in the processor's nearest cache. Every processor gives the very same scores. */

enum { WIDE = 64, NARROW = 32, MOST_CARDS = 16 };
typedef uint16_t Sums __attribute__((vector_size(2 * WIDE), aligned(64)));
typedef int16_t Signed __attribute__((vector_size(2 * WIDE), aligned(64)));
typedef float First __attribute__((vector_size(4 * WIDE), aligned(64)));
typedef float Second __attribute__((vector_size(4 * NARROW), aligned(64)));

/* Mirrored in library.py. `base` is the part of the first layer that the rules settle. */
typedef struct {
    Sums base, table[TABLE_FEATURES], suit[SUIT_FEATURES], card[CARD_FEATURES];
    Second hidden[WIDE], output;
    int32_t vectors;
} Network;

/* Has the compiler load each value from memory, which spreads it over a vector for nothing. */
#define IN_MEMORY(array) __asm__("" : : "r"(array) : "memory")

INLINE void add_up(Sums *sums, const Sums *weights, const Feature *features, int count) {
    Sums total = *sums;
    IN_MEMORY(features);
#pragma unroll 8
    for (int i = 0; i < count; i++) total += weights[i] * features[i];
    *sums = total;
}

INLINE float score_of(const Network *network, const Sums *sums) {
    Signed active = __builtin_elementwise_max((Signed)*sums, (Signed){0});
    union { First all; float unit[WIDE]; } first = {__builtin_convertvector(active, First)};
    IN_MEMORY(first.unit);
    Second even = {0}, odd = {0};
#pragma unroll 4
    for (int i = 0; i < WIDE; i += 2) {
        even += network->hidden[i] * first.unit[i];
        odd += network->hidden[i + 1] * first.unit[i + 1];
    }
    Second second = __builtin_elementwise_max(even + odd, (Second){0}) * network->output;
    typedef float Four __attribute__((vector_size(16)));
    union { Second all; Four part[NARROW / 4]; } parts = {second};
    Four *p = parts.part, sum = ((p[0] + p[4]) + (p[2] + p[6])) + ((p[1] + p[5]) + (p[3] + p[7]));
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

#define RATING const Rules *rules, const Network *network, const Table *t, Cards cards, float *scores

INLINE void rate_cards(RATING) {
    Knowledge k;
    Feature features[TABLE_FEATURES];
    Sums of_table = network->base;
    tell_table(rules, t, &k, features);
    add_up(&of_table, network->table, features, TABLE_FEATURES);
    while (cards) {
        Cards suit = SUIT(cards);
        Sums of_suit = of_table;
        tell_suit(rules, &k, suit, features);
        add_up(&of_suit, network->suit, features, SUIT_FEATURES);
        for (; cards & suit; cards &= cards - 1) {
            Sums of_card = of_suit;
            tell_card(t, &k, LOWEST(cards), features);
            add_up(&of_card, network->card, features, CARD_FEATURES);
            *scores++ = score_of(network, &of_card);
        }
    }
}

enum { PLAIN_VECTORS, AVX2, AVX512 };

#ifdef __x86_64__
__attribute__((target("avx2,popcnt,bmi"))) static void rate_avx2(RATING) {
    rate_cards(rules, network, t, cards, scores);
}

__attribute__((target("avx512bw,avx512vl,popcnt,bmi"), min_vector_width(512)))
static void rate_avx512(RATING) {
    rate_cards(rules, network, t, cards, scores);
}

#define HAS(bits, wanted) (((bits) & (wanted)) == (wanted))

/* The widest vectors that both the processor and the operating system support. */
static int widest_vectors(void) {
    uint32_t leaves, basic, extended, saved, a, b, c, d;
    __asm__("cpuid" : "=a"(leaves), "=b"(b), "=c"(c), "=d"(d) : "a"(0));
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(basic), "=d"(d) : "a"(1));
    if (leaves < 7 || !HAS(basic, 1u << 23 | 1u << 27 | 1u << 28)) return PLAIN_VECTORS;
    __asm__("cpuid" : "=a"(a), "=b"(extended), "=c"(c), "=d"(d) : "a"(7), "c"(0));
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!HAS(saved, 0x06) || !HAS(extended, 1u << 3 | 1u << 5)) return PLAIN_VECTORS;
    return HAS(saved, 0xE6) && HAS(extended, 1u << 16 | 1u << 30 | 1u << 31) ? AVX512 : AVX2;
}
#else
static int widest_vectors(void) { return PLAIN_VECTORS; }
#endif

__attribute__((noinline)) static void rate_plain(RATING) {
    rate_cards(rules, network, t, cards, scores);
}

/* Scores each of `cards`, from the lowest bit. */
INLINE void rate(RATING) {
#ifdef __x86_64__
    if (network->vectors == AVX512) return rate_avx512(rules, network, t, cards, scores);
    if (network->vectors == AVX2) return rate_avx2(rules, network, t, cards, scores);
#endif
    rate_plain(rules, network, t, cards, scores);
}
