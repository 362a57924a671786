import dev.tinsel.api.Input;

/** Lines such as R25, read into a record. */
class Day01 {
    private static final int MARKS = 100;

    enum Way {
        L,
        R
    }

    record Rotation(Way way, int clicks) {}

    private int dial = 50;

    long part1(Input input) {
        long zeros = 0;
        for (Rotation rotation : input.linesAs(Rotation.class)) {
            turn(rotation);
            zeros += dial == 0 ? 1 : 0;
        }
        return zeros;
    }

    long part2(Input input) {
        long zeros = 0;
        for (Rotation rotation : input.linesAs(Rotation.class)) {
            long sinceZero = Math.floorMod(rotation.way() == Way.R ? dial : -dial, MARKS);
            zeros += (sinceZero + rotation.clicks()) / MARKS;
            turn(rotation);
        }
        return zeros;
    }

    private void turn(Rotation rotation) {
        long clicks = rotation.way() == Way.R ? rotation.clicks() : -rotation.clicks();
        dial = Math.floorMod(dial + clicks, MARKS);
    }
}
