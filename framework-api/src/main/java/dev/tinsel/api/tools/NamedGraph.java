package dev.tinsel.api.tools;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Input;
import dev.tinsel.api.Span;
import dev.tinsel.api.search.Graph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * An immutable graph of named nodes, read from lines such as {@code a: b c}, {@code a -> b, c} or {@code a-b}. Every
 * search that takes a {@link Graph} takes it as it is.
 *
 * <pre>{@code
 * NamedGraph roads = NamedGraph.read(Input.of("a: b c\nc: d"));
 * Set<String> fromA = roads.neighbours("a"); // [b, c]
 * OptionalLong back = search.from("d").bfs(roads.undirected()).costTo("b"::equals); // OptionalLong[3]
 * }</pre>
 */
public final class NamedGraph implements Graph<String> {
    private static final String LETTERS_AND_DIGITS = "[\\p{L}\\p{N}_]+";

    private final Input input;
    private final Map<String, Set<String>> neighbours = new LinkedHashMap<>();

    private NamedGraph(Input input) {
        this.input = input;
    }

    /**
     * Reads one-way edges, from the first name on each line to each of the others. A name is a run of letters, digits
     * and underscores. Blank lines are skipped, and an edge that is given twice counts once.
     *
     * @throws BadInputException if a line has no name, or no line has two; and from three lines on, if a word stands
     *     between two others on every line, as "to" does in {@code a to b}
     */
    public static NamedGraph read(Input input) {
        return read(input, LETTERS_AND_DIGITS);
    }

    /**
     * Reads as {@link #read(Input)} does, from lines that hold other words besides the names.
     *
     * <pre>{@code
     * NamedGraph pipes = NamedGraph.read(Input.of("Tank AB drains to CD and EF."), "[A-Z]{2}");
     * Set<String> tanks = pipes.nodes(); // [AB, CD, EF]
     * }</pre>
     *
     * @param nameRegex a regular expression that matches one name. A node that stands between two others on every line
     *     must be one of its alternatives, as in {@code hub|\w+}.
     * @throws BadInputException as {@link #read(Input)} does
     */
    public static NamedGraph read(Input input, String nameRegex) {
        NamedGraph graph = new NamedGraph(input);
        boolean hasEdge = false;
        List<Span> lines = new ArrayList<>();
        List<List<Span>> namesByLine = new ArrayList<>();
        for (Span line : input.lines()) {
            if (line.text().isBlank()) {
                continue;
            }
            List<Span> names = line.findAll(nameRegex);
            if (names.isEmpty()) {
                throw line.error("Expected the name of a node on this line. Check that this is the puzzle's input.");
            }
            lines.add(line);
            namesByLine.add(names);
            Set<String> targets = graph.add(names.get(0).text());
            for (Span name : names.subList(1, names.size())) {
                graph.add(name.text());
                targets.add(name.text());
                hasEdge = true;
            }
        }
        if (!hasEdge) {
            throw input.error("No line names two nodes, so this is no graph. Check that this is the puzzle's input.");
        }
        FillerWords.refuse(lines, namesByLine, nameRegex);
        return graph;
    }

    /** Returns a copy in which every edge also leads back, as lines such as {@code a-b} usually mean. */
    public NamedGraph undirected() {
        NamedGraph copy = new NamedGraph(input);
        neighbours.forEach((node, targets) -> copy.add(node).addAll(targets));
        neighbours.forEach(
                (node, targets) -> targets.forEach(target -> copy.add(target).add(node)));
        return copy;
    }

    /** Returns every name, also those that no edge leaves, in the order of their first mention. */
    public Set<String> nodes() {
        return Collections.unmodifiableSet(neighbours.keySet());
    }

    /**
     * Returns the nodes that an edge leads to from a node.
     *
     * @throws BadInputException if the input does not name that node
     */
    public Set<String> neighbours(String node) {
        Set<String> targets = neighbours.get(node);
        if (targets == null) {
            throw input.error("The input names no node \"" + node + "\". Check that it is whole and this part's.");
        }
        return Collections.unmodifiableSet(targets);
    }

    /** Passes each of the {@link #neighbours} of a node to {@code next}. */
    @Override
    public void successors(String node, Consumer<String> next) {
        neighbours(node).forEach(next);
    }

    /** Returns the edges as in <code>{a=[b, c], b=[], c=[]}</code>. */
    @Override
    public String toString() {
        return neighbours.toString();
    }

    /** Adds a node if it is new, and returns its own set of neighbours. */
    private Set<String> add(String node) {
        return neighbours.computeIfAbsent(node, unused -> new LinkedHashSet<>());
    }
}
