package y2024;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.tools.NamedGraph;
import dev.tinsel.api.tools.Pairs;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A graph of lines such as a-b, and a best state that is itself the answer. */
class Day23 {
    /** Computers that are all linked, and the later ones in the alphabet that are linked to each of them. */
    record Party(List<String> members, List<String> candidates) {}

    private final NamedGraph network;

    Day23(Input links) {
        network = NamedGraph.read(links).undirected();
    }

    long part1() {
        return network.nodes().stream()
                .filter(computer -> computer.startsWith("t"))
                .flatMap(a -> Pairs.of(network.neighbours(a), (b, c) -> List.of(a, b, c)))
                .filter(three -> network.neighbours(three.get(1)).contains(three.get(2)))
                .map(Set::copyOf)
                .distinct()
                .count();
    }

    String part2(Context context) {
        Party largest = context.search()
                .from(new Party(List.of(), List.copyOf(network.nodes())))
                .branchAndBound(
                        this::invite,
                        party -> party.members().size() + party.candidates().size())
                .bestState(party -> party.members().size());
        return String.join(",", largest.members());
    }

    private void invite(Party party, Consumer<Party> next) {
        for (String guest : party.candidates()) {
            List<String> candidates = party.candidates().stream()
                    .filter(network.neighbours(guest)::contains)
                    .filter(other -> other.compareTo(guest) > 0)
                    .toList();
            next.accept(new Party(
                    Stream.concat(party.members().stream(), Stream.of(guest)).toList(), candidates));
        }
    }
}
