package dev.tinsel.blizzard;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Point;
import dev.tinsel.api.Solver;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Solves both parts. Waiting at the entrance or the exit is safe, so it never hurts to arrive early, and each leg of
 * the trip can be solved on its own.
 */
final class Expedition implements Solver {
    private final Valley valley;
    private @Nullable OptionalLong firstArrival;

    Expedition(Valley valley) {
        this.valley = valley;
    }

    @Override
    public Answer part1(Context context) {
        return Answer.of(there(context));
    }

    @Override
    public Answer part2(Context context) {
        OptionalLong there = there(context);
        OptionalLong back = cross(context, there, valley.exit(), valley.entrance());
        OptionalLong thereAgain = cross(context, back, valley.entrance(), valley.exit());
        return Answer.of(thereAgain);
    }

    private OptionalLong there(Context context) {
        if (firstArrival == null) {
            firstArrival = cross(context, OptionalLong.of(0), valley.entrance(), valley.exit());
        }
        return firstArrival;
    }

    /** Returns the minute of arrival. It is empty if there is no route, or if the departure is empty. */
    private OptionalLong cross(Context context, OptionalLong departure, Point from, Point to) {
        return departure.isEmpty()
                ? departure
                : valley.routes(context, departure.getAsLong(), from).arrivalAt(to);
    }
}
