import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.search.Graph;
import java.util.Optional;

/** The best state of a search. A step waits until a robot can be paid for, and builds it. */
class Day19 {
    record Blueprint(
            int id, int oreOre, int clayOre, int obsidianOre, int obsidianClay, int geodeOre, int geodeObsidian) {}

    /** One mineral: how much is in stock, and how many robots collect it. */
    record Supply(int stock, int robots) {
        int minutesUntil(int cost) {
            if (stock >= cost) {
                return 0;
            }
            return robots == 0 ? Integer.MAX_VALUE : (cost - stock + robots - 1) / robots;
        }

        Supply after(int minutes, int cost, boolean gainsRobot) {
            return new Supply(stock + minutes * robots - cost, gainsRobot ? robots + 1 : robots);
        }
    }

    /** A geode robot is counted at once, with all that it will ever open. */
    record Factory(int minutesLeft, Supply ore, Supply clay, Supply obsidian, int geodes) {}

    enum Robot {
        ORE,
        CLAY,
        OBSIDIAN,
        GEODE
    }

    long part1(Input input, Context context) {
        return input.linesAs(Blueprint.class).stream()
                .mapToLong(blueprint -> blueprint.id() * mostGeodes(blueprint, 24, context))
                .sum();
    }

    long part2(Input input, Context context) {
        return input.linesAs(Blueprint.class).stream()
                .limit(3)
                .mapToLong(blueprint -> mostGeodes(blueprint, 32, context))
                .reduce(1, Math::multiplyExact);
    }

    private long mostGeodes(Blueprint costs, int minutes, Context context) {
        // Only one robot is built in a minute, so more ore a minute than any robot costs is of no use.
        int usefulOre = Math.max(costs.clayOre(), Math.max(costs.obsidianOre(), costs.geodeOre()));
        Graph<Factory> builds = (factory, next) -> {
            if (factory.ore().robots() < usefulOre) {
                build(factory, Robot.ORE, costs.oreOre(), 0, 0).ifPresent(next);
            }
            build(factory, Robot.CLAY, costs.clayOre(), 0, 0).ifPresent(next);
            build(factory, Robot.OBSIDIAN, costs.obsidianOre(), costs.obsidianClay(), 0)
                    .ifPresent(next);
            build(factory, Robot.GEODE, costs.geodeOre(), 0, costs.geodeObsidian())
                    .ifPresent(next);
        };
        return context.search()
                .from(new Factory(minutes, new Supply(0, 1), new Supply(0, 0), new Supply(0, 0), 0))
                .branchAndBound(builds, factory -> geodesAtMost(factory, costs))
                .bestScore(Factory::geodes);
    }

    private Optional<Factory> build(Factory now, Robot robot, int ore, int clay, int obsidian) {
        int wait = Math.max(
                now.ore().minutesUntil(ore),
                Math.max(now.clay().minutesUntil(clay), now.obsidian().minutesUntil(obsidian)));
        if (wait >= now.minutesLeft() - 1) {
            return Optional.empty();
        }
        int left = now.minutesLeft() - wait - 1;
        return Optional.of(new Factory(
                left,
                now.ore().after(wait + 1, ore, robot == Robot.ORE),
                now.clay().after(wait + 1, clay, robot == Robot.CLAY),
                now.obsidian().after(wait + 1, obsidian, robot == Robot.OBSIDIAN),
                now.geodes() + (robot == Robot.GEODE ? left : 0)));
    }

    /** The bound: the geodes if ore were free, and one robot of each kind could be built in the same minute. */
    private long geodesAtMost(Factory factory, Blueprint costs) {
        Supply clay = factory.clay();
        Supply obsidian = factory.obsidian();
        long geodes = factory.geodes();
        for (int left = factory.minutesLeft() - 1; left > 0; left--) {
            boolean geodeRobot = obsidian.stock() >= costs.geodeObsidian();
            boolean obsidianRobot = clay.stock() >= costs.obsidianClay();
            geodes += geodeRobot ? left : 0;
            obsidian = obsidian.after(1, geodeRobot ? costs.geodeObsidian() : 0, obsidianRobot);
            clay = clay.after(1, obsidianRobot ? costs.obsidianClay() : 0, true);
        }
        return geodes;
    }
}
