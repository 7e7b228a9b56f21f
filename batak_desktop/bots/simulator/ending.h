/* The last tricks with every card open, played for the hand's score and not for tricks. */

typedef struct {
    /* What the hand is worth to the side, by the tricks that each seat takes from here on: a
     * seat's tricks are a digit of the index, in base `base`. */
    const double *worth;
    int64_t side, base;
} Ending;

/* The worth after this card, if the side plays for the most and all the others for the least. */
static double after_card(const Rules *rules, const Ending *e, Table t, Cards card, int64_t index,
                         double low, double high) {
    play(rules, &t, card);
    if (!t.place) {
        int64_t digit = 1;
        for (int seat = 0; seat < t.winner; seat++) digit *= e->base;
        index += digit;
        if (!t.tricks_left) return e->worth[index];
    }
    int ours = e->side >> t.turn & 1;
    for (Cards cards = distinct(rules, &t); cards && low < high; cards &= cards - 1) {
        double found = after_card(rules, e, t, LOWEST(cards), index, low, high);
        if (ours && found > low) low = found;
        if (!ours && found < high) high = found;
    }
    return ours ? low : high;
}
