package dev.tinsel.api.search;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Connected sets, by union and find. A set's root is its lowest id, so it is met before the set's other states. */
final class Components {
    private Components() {}

    static <S> List<Set<S>> of(Survey<S> survey) {
        Adjacency steps = survey.steps;
        int[] parents = new int[survey.size()];
        for (int id = 0; id < parents.length; id++) {
            parents[id] = id;
        }
        for (int id = 0; id < parents.length; id++) {
            for (int edge = steps.first(id); edge < steps.end(id); edge++) {
                int one = root(parents, id);
                int other = root(parents, steps.target(edge));
                parents[Math.max(one, other)] = Math.min(one, other);
            }
        }
        List<Set<S>> sets = new ArrayList<>();
        int[] setOfRoot = new int[parents.length];
        for (int id = 0; id < parents.length; id++) {
            int root = root(parents, id);
            if (root == id) {
                setOfRoot[root] = sets.size();
                sets.add(new LinkedHashSet<>());
            }
            sets.get(setOfRoot[root]).add(survey.state(id));
        }
        survey.tally.end("components", sets.size(), "sets");
        return sets;
    }

    /** Halves the way to the root while it follows it. */
    private static int root(int[] parents, int id) {
        int at = id;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
