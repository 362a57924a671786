import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.tools.Counter;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The bounds of some points. An area that reaches their edge goes on for ever. */
class Day06 {
    private final List<Point> places;
    private final Point.Box bounds;

    Day06(Input input) {
        places = input.linesAs(Point.class);
        bounds = Point.Box.of(places);
    }

    OptionalLong part1() {
        Counter<Point> areas =
                Counter.of(bounds.points().stream().flatMap(this::nearest).toList());
        bounds.points().stream()
                .filter(at -> !at.neighbours().stream().allMatch(bounds::contains))
                .flatMap(this::nearest)
                .forEach(endless -> areas.add(endless, -areas.get(endless)));
        return areas.counts().max();
    }

    /** A step away from the bounds is one away from every place, so the region ends within a margin. */
    long part2(Context context) {
        long limit = context.option("limit", 10_000);
        Point margin = new Point(1, 1).times(Math.toIntExact(limit / places.size()));
        Point.Box wider = new Point.Box(
                bounds.topLeft().minus(margin), bounds.bottomRight().plus(margin));
        return wider.points().stream()
                .filter(at -> places.stream().mapToLong(at::distanceTo).sum() < limit)
                .count();
    }

    /** Returns the nearest place, or none if there is a tie. */
    private Stream<Point> nearest(Point at) {
        long least = places.stream().mapToLong(at::distanceTo).min().orElseThrow();
        List<Point> nearest =
                places.stream().filter(place -> at.distanceTo(place) == least).toList();
        return nearest.size() == 1 ? nearest.stream() : Stream.empty();
    }
}
