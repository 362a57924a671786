import dev.tinsel.api.Input;
import dev.tinsel.api.tools.Counter;
import dev.tinsel.api.tools.Pairs;
import dev.tinsel.api.tools.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Points in three dimensions. Scanners are placed one by one, each against one that is placed already. */
class Day19 {
    private static final int OVERLAP = 12;

    /** The squared distances between the beacons are the same however the scanner is turned. */
    record Scanner(Point3 position, List<Point3> beacons, Counter<Long> distances) {}

    private final List<Scanner> placed = new ArrayList<>();

    Day19(Input report) {
        List<Scanner> unplaced =
                new ArrayList<>(report.blocks().stream().map(Day19::read).toList());
        placed.add(unplaced.remove(0));
        for (int i = 0; i < placed.size(); i++) {
            for (Scanner scanner : List.copyOf(unplaced)) {
                place(scanner, placed.get(i)).ifPresent(found -> {
                    placed.add(found);
                    unplaced.remove(scanner);
                });
            }
        }
        if (!unplaced.isEmpty()) {
            throw report.error("Some scanners share fewer than " + OVERLAP + " beacons with each of the placed ones.");
        }
    }

    long part1() {
        return placed.stream()
                .flatMap(scanner -> scanner.beacons().stream())
                .distinct()
                .count();
    }

    long part2() {
        return Pairs.of(placed, (a, b) -> a.position().distanceTo(b.position())).reduce(0L, Math::max);
    }

    private static Scanner read(Input block) {
        block.lines().get(0).match("\\s*--- scanner \\d+ ---\\s*");
        List<Point3> beacons = block.lines().stream()
                .skip(1)
                .map(line -> line.as(Point3.class))
                .toList();
        Counter<Long> distances = new Counter<>();
        Pairs.of(beacons, Point3::squaredDistanceTo).forEach(distances::add);
        return new Scanner(new Point3(0, 0, 0), beacons, distances);
    }

    /** Each two beacons, one of each scanner, vote for the position that would make them the same. */
    private static Optional<Scanner> place(Scanner scanner, Scanner known) {
        long sharedDistances = scanner.distances().items().stream()
                .mapToLong(distance -> Math.min(
                        scanner.distances().get(distance), known.distances().get(distance)))
                .sum();
        if (sharedDistances < OVERLAP * (OVERLAP - 1) / 2) {
            return Optional.empty();
        }
        for (List<Point3> beacons : orientations(scanner.beacons())) {
            Counter<Point3> votes = new Counter<>();
            for (Point3 beacon : beacons) {
                for (Point3 knownBeacon : known.beacons()) {
                    Point3 position = knownBeacon.minus(beacon);
                    if (votes.add(position) == OVERLAP) {
                        List<Point3> moved =
                                beacons.stream().map(position::plus).toList();
                        return Optional.of(new Scanner(position, moved, scanner.distances()));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** All 24: each of the three axes becomes x, then each does so reversed, and each of those is rolled four times. */
    private static List<List<Point3>> orientations(List<Point3> beacons) {
        List<List<Point3>> all = new ArrayList<>();
        List<Point3> turned = beacons;
        for (int facing = 0; facing < 6; facing++) {
            for (int roll = 0; roll < 4; roll++) {
                turned = turned.stream()
                        .map(p -> new Point3(p.x(), -p.z(), p.y()))
                        .toList();
                all.add(turned);
            }
            turned = turned.stream().map(p -> new Point3(p.y(), p.z(), p.x())).toList();
            if (facing == 2) {
                turned = turned.stream()
                        .map(p -> new Point3(-p.x(), -p.z(), -p.y()))
                        .toList();
            }
        }
        return all;
    }
}
