package dev.tinsel.api.internal.shortest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Context;
import dev.tinsel.api.search.Routes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** What {@code costs()} and {@code states()} return behaves as a LinkedHashMap and a LinkedHashSet do. */
class CostMapTest {
    private record Step(int number) {}

    private static final List<BiFunction<Map<Step, Long>, Step, Object>> MAP_USES = List.of(
            Map::get,
            Map::containsKey,
            Map::remove,
            (map, step) -> map.get(null),
            (map, step) -> map.put(step, 7L),
            (map, step) -> map.merge(step, 1L, Long::sum),
            (map, step) -> map.keySet().remove(step),
            (map, step) -> map.keySet().removeIf(other -> other.number() % 5 == step.number()),
            (map, step) -> map.values().removeIf(cost -> cost == step.number()),
            (map, step) -> map.entrySet().contains(Map.entry(step, (long) step.number())),
            (map, step) -> map.entrySet().stream()
                    .map(entry -> entry.setValue(entry.getValue() + 1))
                    .toList(),
            (map, step) -> map.keySet().stream()
                    .map(other -> map.replace(step, (long) other.number()))
                    .toList(),
            (map, step) -> map.values().spliterator().hasCharacteristics(Spliterator.ORDERED),
            (map, step) -> map.entrySet().spliterator().hasCharacteristics(Spliterator.ORDERED),
            (map, step) -> {
                List<Object> seen = new ArrayList<>();
                map.forEach((other, cost) -> seen.add(List.of(other, cost)));
                return seen;
            },
            (map, step) -> map.hashCode() + map.toString());

    private static final List<BiFunction<Set<Step>, Step, Object>> SET_USES = List.of(
            Set::contains,
            Set::add,
            Set::remove,
            (set, step) -> set.retainAll(Set.of(step)),
            (set, step) -> set.spliterator().hasCharacteristics(Spliterator.ORDERED),
            (set, step) -> set.hashCode() + set.toString());

    private static Routes<Step> stairs(int steps) {
        return Context.create()
                .search()
                .from(new Step(0))
                .bfs((step, next) -> next.accept(new Step((step.number() + 1) % steps)));
    }

    private static Map<Step, Long> costsOfStairs(int steps) {
        Map<Step, Long> costs = new LinkedHashMap<>();
        for (int number = 0; number < steps; number++) {
            costs.put(new Step(number), (long) number);
        }
        return costs;
    }

    @Test
    void costsCanBeReadAndChanged() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int steps = 1 + random.nextInt(40);
            Map<Step, Long> costs = stairs(steps).costs();
            Map<Step, Long> expected = costsOfStairs(steps);
            for (int turn = 0; turn < 4; turn++) {
                var use = MAP_USES.get(random.nextInt(MAP_USES.size()));
                Step step = new Step(random.nextInt(steps + 3));
                assertThat(use.apply(costs, step)).isEqualTo(use.apply(expected, step));
                assertThat(new ArrayList<>(costs.entrySet())).isEqualTo(new ArrayList<>(expected.entrySet()));
            }
        }
    }

    @Test
    void statesCanBeReadAndChanged() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            int steps = 1 + random.nextInt(40);
            Set<Step> states = stairs(steps).states();
            Set<Step> expected = new LinkedHashSet<>(costsOfStairs(steps).keySet());
            for (int turn = 0; turn < 3; turn++) {
                var use = SET_USES.get(random.nextInt(SET_USES.size()));
                Step step = new Step(random.nextInt(steps + 3));
                assertThat(use.apply(states, step)).isEqualTo(use.apply(expected, step));
                assertThat(new ArrayList<>(states)).isEqualTo(new ArrayList<>(expected));
            }
        }
    }

    @Test
    void findsThePackedStatesOfALargeSearch() {
        Map<Step, Long> costs = stairs(40_000).costs();
        assertThat(costsOfStairs(40_000).equals(costs)).isTrue();
        assertThat(costs.get(new Step(-1))).isNull();
    }
}
