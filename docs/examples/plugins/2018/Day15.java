import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Graph;
import dev.tinsel.api.search.Route;
import dev.tinsel.api.search.Search;
import java.util.Comparator;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Reading order, which settles every tie: whose turn it is, which goal is nearest, and which step leads there. */
class Day15 {
    record Unit(char side, int hitPoints) {}

    long part1(Grid cave, Context context) {
        return new Battle(cave, 3, context.search()).fight();
    }

    long part2(Grid cave, Context context) {
        for (int power = 4; power <= Battle.HIT_POINTS; power++) {
            Battle battle = new Battle(cave, power, context.search());
            long outcome = battle.fight();
            if (battle.count('E') == cave.count('E')) {
                return outcome;
            }
        }
        throw new IllegalStateException("An elf falls even if each blow fells a goblin.");
    }

    static final class Battle {
        static final int HIT_POINTS = 200;

        private final SortedMap<Point, Unit> units = new TreeMap<>();
        private final int elfPower;
        private final Search search;
        private final Graph<Point> steps;

        Battle(Grid cave, int elfPower, Search search) {
            this.elfPower = elfPower;
            this.search = search;
            cave.findAll("EG").forEach(at -> units.put(at, new Unit(cave.at(at), HIT_POINTS)));
            steps = cave.steps((from, to) -> cave.at(to) != '#' && !units.containsKey(to));
        }

        long fight() {
            for (long rounds = 0; ; rounds++) {
                SortedSet<Point> waiting = new TreeSet<>(units.keySet());
                while (!waiting.isEmpty()) {
                    if (count('E') == 0 || count('G') == 0) {
                        return rounds
                                * units.values().stream()
                                        .mapToLong(Unit::hitPoints)
                                        .sum();
                    }
                    Point from = waiting.first();
                    waiting.remove(from);
                    Unit unit = units.remove(from);
                    Point to = move(from, unit);
                    units.put(to, unit);
                    target(to, unit).ifPresent(enemy -> hit(enemy, unit.side() == 'E' ? elfPower : 3));
                    waiting.retainAll(units.keySet());
                }
            }
        }

        long count(char side) {
            return units.values().stream().filter(unit -> unit.side() == side).count();
        }

        /** The second search goes back from the goal, to find the first of the steps that are equally good. */
        private Point move(Point from, Unit unit) {
            return nearest(from, at -> target(at, unit).isPresent())
                    .filter(goal -> !goal.equals(from))
                    .flatMap(goal -> nearest(goal, at -> at.distanceTo(from) == 1))
                    .orElse(from);
        }

        private Optional<Point> nearest(Point from, Predicate<Point> goal) {
            return search.from(from).bfs(steps).routeTo(goal, Point::compareTo).map(Route::last);
        }

        private Optional<Point> target(Point from, Unit unit) {
            return from.neighbours().stream()
                    .filter(at -> units.containsKey(at) && units.get(at).side() != unit.side())
                    .min(Comparator.comparing((Point at) -> units.get(at).hitPoints())
                            .thenComparing(Point::compareTo));
        }

        private void hit(Point at, int power) {
            Unit hurt = units.remove(at);
            if (hurt.hitPoints() > power) {
                units.put(at, new Unit(hurt.side(), hurt.hitPoints() - power));
            }
        }
    }
}
