package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DisjointSetsTest {
    @Test
    void agreesWithRelabellingEveryItem() {
        Random random = new Random(25);
        for (int round = 0; round < 100; round++) {
            int[] labels = IntStream.range(0, 1 + random.nextInt(15)).toArray();
            List<Integer> items = Arrays.stream(labels).boxed().toList();
            DisjointSets<Integer> sets = new DisjointSets<>(items);
            for (int join = 0; join < labels.length; join++) {
                int one = random.nextInt(labels.length);
                int other = random.nextInt(labels.length);
                int kept = labels[one];
                int lost = labels[other];
                assertThat(sets.union(one, other)).isEqualTo(kept != lost);
                Arrays.setAll(labels, i -> labels[i] == lost ? kept : labels[i]);
                Map<Integer, Set<Integer>> expected = items.stream()
                        .collect(Collectors.groupingBy(i -> labels[i], LinkedHashMap::new, Collectors.toSet()));
                assertThat(sets.sets())
                        .containsExactlyElementsOf(expected.values())
                        .hasSize(sets.count());
            }
        }
    }

    @Test
    void aLongChainNeedsNoDeepStack() {
        DisjointSets<Integer> sets =
                new DisjointSets<>(IntStream.range(0, 200_000).boxed().toList());
        for (int i = 199_999; i > 0; i--) {
            sets.union(i, i - 1);
        }
        assertThat(sets.union(199_999, 0)).isFalse();
        assertThat(sets.count()).isOne();
    }

    @Test
    void equalItemsAreOneAndAnUnknownOneIsNamed() {
        DisjointSets<String> sets = new DisjointSets<>(List.of("a", "b", "a"));
        assertThat(sets).hasToString("[[a], [b]]");
        assertThatThrownBy(() -> sets.union("a", "z")).hasMessageStartingWith("z is in none of the sets");
    }
}
