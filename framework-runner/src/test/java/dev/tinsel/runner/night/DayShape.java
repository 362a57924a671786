package dev.tinsel.runner.night;

import java.util.List;

/**
 * A way to write the day of a {@link RandomNightTest}. To have it draw another, add a constant.
 *
 * <p>Each is the body of a class {@code Day01}, which also has a static {@code first(in)} and {@code second(first)}.
 * The right answers are {@code first(in)} and {@code second(first(in))}, and no other may be sent or stored.
 */
enum DayShape {
    /** Both parts are wrong in classes that have seen another input, and part 2 is also wrong without part 1. */
    STATIC_STATE("""
            static java.util.Map<Integer, Long> memo = new java.util.HashMap<>();
            static long kept;
            static int calls;
            long part1(String in) { return kept += memo.computeIfAbsent(0, key -> first(in)); }
            long part2(String in) { return second(kept) + calls++; }"""),

    /** Part 1 may rest once it has its star. */
    INDEPENDENT("""
            long part1(String in) { return first(in); }
            long part2(String in) { return second(first(in)); }"""),

    /** It is written for one object. On a new instance, part 2 is wrong. */
    INSTANCE_FIELD("""
            long kept;
            long part1(String in) { return kept = first(in); }
            long part2(String in) { return second(kept); }"""),

    /** The same, with an example that shows which way is meant. */
    INSTANCE_FIELD_WITH_AN_EXAMPLE(INSTANCE_FIELD.body, Trait.HAS_FIRM_EXAMPLE),

    /** After a second construction, part 2 is wrong. */
    CONSTRUCTOR_ADDS_TO_STATIC("""
            static java.util.List<Long> all = new java.util.ArrayList<>();
            Day01(String in) { all.add(first(in)); }
            long part1() { return all.get(0); }
            long part2() { return second(all.stream().mapToLong(n -> n).sum()); }""", Trait.HAS_FIRM_EXAMPLE),

    /** Both parts are wrong in a JVM in which the day has seen another input. */
    CHANGES_THE_JVM("""
            long part1(String in) { return first(in) + (System.setProperty("day01-TURN", in) == null ? 0 : 500); }
            long part2(String in) { return second(first(in)); }""", Trait.HAS_FIRM_EXAMPLE, Trait.NEEDS_THE_JVM_TO_ITSELF),

    PADDED("""
            String part1(String in) { return first(in) + "\\n"; }
            String part2(String in) { return " " + second(first(in)) + " "; }""", Trait.HAS_FIRM_EXAMPLE),

    FAILS_ITS_EXAMPLE("""
            long part1(String in) { return first(in) + 500; }
            long part2(String in) { return second(first(in)) + 500; }""", Trait.HAS_FIRM_EXAMPLE, Trait.MAY_BE_WRONG, Trait.NEVER_ACCEPTED),

    PART_1_FAILS_HALF_WAY("""
            static long kept;
            long part1(String in) { kept = first(in) / 2; throw new IllegalStateException(); }
            long part2(String in) { return second(kept); }""", Trait.MAY_BE_WRONG);

    enum Trait {
        /** An example file gives the right answers of both parts. */
        HAS_FIRM_EXAMPLE,

        /** No command runs beside the night, since in this test both would share one JVM. */
        NEEDS_THE_JVM_TO_ITSELF,
        /** It is never submitted with {@code --force}. */
        MAY_BE_WRONG,

        /** Only its example shows it wrong, and {@code --accept} takes the user's word for the answer. */
        NEVER_ACCEPTED
    }

    private final String body;
    private final List<Trait> traits;

    DayShape(String body, Trait... traits) {
        this.body = body;
        this.traits = List.of(traits);
    }

    /** @param turn takes the place of TURN, and differs each time that the shape is drawn */
    String body(int turn) {
        return body.replace("TURN", Integer.toString(turn));
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
