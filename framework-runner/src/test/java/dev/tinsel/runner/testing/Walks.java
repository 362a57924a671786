package dev.tinsel.runner.testing;

/** Writes a game of 2015 that is won by four steps to the right. */
public final class Walks {
    public static final String FOUR_STEPS = "return Optional.of(Collections.nCopies(4 - at, moves().get(0)));";

    /** Finds the way only if the option {@code open} is 1. */
    public static final String FOUR_STEPS_IF_OPEN =
            "if (context.option(\"open\", 0) != 1) { return Optional.empty(); } " + FOUR_STEPS;

    private Walks() {}

    /**
     * Returns its source.
     *
     * @param frame statements that run before each frame is drawn
     * @param bestWay the body of the method of that name
     */
    public static String source(String name, int day, String frame, String bestWay) {
        return Jars.puzzle(name, day, "", "return Answer.of(4);", """
                public Optional<View> view() { return Optional.of((input, part) -> new Step(0)); }
                record Step(int at) implements Scene {
                    public Frame frame() { %s return Frame.blank(5, 1).put(new Point(at, 0), '@', Role.PLAYER).build(); }
                    public List<Move> moves() { return List.of(Move.step(Direction.RIGHT)); }
                    public Optional<String> refusal(Move move) { return at < 4 ? Optional.empty() : Optional.of("It ends here."); }
                    public Scene after(Move move) { return new Step(at + 1); }
                    public boolean isWon() { return at == 4; }
                    public Optional<List<Move>> bestWay(Context context) { %s }
                }""".formatted(frame, bestWay));
    }
}
