package dev.tinsel.api;

/** The four ways to step on a {@link Grid}, clockwise from up. */
public enum Direction {
    /** Towards row 0. */
    UP(0, -1),
    /** Away from column 0. */
    RIGHT(1, 0),
    /** Away from row 0. */
    DOWN(0, 1),
    /** Towards column 0. */
    LEFT(-1, 0);

    final int dx;
    final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /**
     * Reads an arrow ({@code ^>v<}), an initial ({@code URDL}) or a point of the compass ({@code NESW}, with north up),
     * in either case.
     *
     * @throws IllegalArgumentException for any other symbol
     */
    public static Direction of(char symbol) {
        return switch (symbol) {
            case '^', 'U', 'u', 'N', 'n' -> UP;
            case '>', 'R', 'r', 'E', 'e' -> RIGHT;
            case 'v', 'V', 'D', 'd', 'S', 's' -> DOWN;
            case '<', 'L', 'l', 'W', 'w' -> LEFT;
            default ->
                throw new IllegalArgumentException(
                        Symbols.quote(symbol) + " is no direction. Those are ^>v<, URDL and NESW.");
        };
    }

    /**
     * Returns what one step in this direction adds to a point.
     *
     * <pre>{@code
     * Point threeUp = Direction.UP.offset().times(3); // Point[x=0, y=-3]
     * }</pre>
     */
    public Point offset() {
        return new Point(dx, dy);
    }

    /** Returns the direction after a quarter turn clockwise. */
    public Direction turnRight() {
        return switch (this) {
            case UP -> RIGHT;
            case RIGHT -> DOWN;
            case DOWN -> LEFT;
            case LEFT -> UP;
        };
    }

    /** Returns the direction after a quarter turn anticlockwise. */
    public Direction turnLeft() {
        return opposite().turnRight();
    }

    /** Returns the direction after a half turn. */
    public Direction opposite() {
        return turnRight().turnRight();
    }
}
