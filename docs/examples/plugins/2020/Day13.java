import dev.tinsel.api.Input;
import dev.tinsel.api.Span;
import dev.tinsel.api.tools.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;

/** The least common multiple. Once a time suits some buses, it suits them again only when they all come round. */
class Day13 {
    record Bus(long id, int offset) {
        long waitAt(long time) {
            return Math.floorMod(-time, id);
        }
    }

    private final long now;
    private final List<Bus> buses = new ArrayList<>();

    Day13(Input notes) {
        List<Span> entries = notes.lines().stream()
                .flatMap(line -> line.findAll("\\w+").stream())
                .toList();
        for (int i = 1; i < entries.size(); i++) {
            if (!entries.get(i).text().equals("x")) {
                buses.add(new Bus(entries.get(i).number(), i - 1));
            }
        }
        if (buses.isEmpty()) {
            throw notes.error("Expected a time, and under it the buses.");
        }
        now = entries.get(0).number();
    }

    long part1() {
        Bus first = Collections.min(buses, Comparator.comparingLong(bus -> bus.waitAt(now)));
        return first.id() * first.waitAt(now);
    }

    OptionalLong part2() {
        long time = 0;
        long period = 1;
        for (Bus bus : buses) {
            long longerPeriod = Numbers.lcm(period, bus.id());
            while (bus.waitAt(time + bus.offset()) != 0) {
                time = Math.addExact(time, period);
                if (time >= longerPeriod) {
                    return OptionalLong.empty();
                }
            }
            period = longerPeriod;
        }
        return OptionalLong.of(time);
    }
}
