package dev.tinsel.api.view;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that a player can do, with the name on its button and its key. Moves with one name are equal. */
public final class Move {
    private static final List<Move> STEPS = List.of(
            new Move("Up", "ArrowUp", Direction.UP),
            new Move("Down", "ArrowDown", Direction.DOWN),
            new Move("Left", "ArrowLeft", Direction.LEFT),
            new Move("Right", "ArrowRight", Direction.RIGHT));

    private final String name;
    private final String key;
    private final @Nullable Direction direction;

    private Move(String name, String key, @Nullable Direction direction) {
        this.name = name;
        this.key = key;
        this.direction = direction;
    }

    /** Makes a move for the key that types a character. It wins over any shortcut of the page's on that key. */
    public static Move of(String name, char key) {
        return new Move(Objects.requireNonNull(name), String.valueOf(key), null);
    }

    /** Returns Up, Down, Left and Right, on the arrow keys. */
    public static List<Move> steps() {
        return STEPS;
    }

    /** Returns the one of the {@link #steps()} that goes in a direction. */
    public static Move step(Direction direction) {
        return STEPS.stream()
                .filter(move -> move.direction == direction)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the one of the {@link #steps()} that leads from one point to another, if they are neighbours. */
    public static Optional<Move> between(Point from, Point to) {
        return STEPS.stream().filter(move -> move.from(from).equals(to)).findFirst();
    }

    /** Returns where this move leads from a point: a neighbour for one of the {@link #steps()}, else the point itself. */
    public Point from(Point point) {
        return direction == null ? point : point.step(direction);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the key as browsers name it: {@code ArrowUp}, or the character that it types. */
    public String key() {
        return key;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
