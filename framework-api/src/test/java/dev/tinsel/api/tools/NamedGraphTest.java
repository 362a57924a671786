package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamedGraphTest {
    @ParameterizedTest
    @ValueSource(strings = {"a: b 7\n\nb: 7", "%a -> b, 7\n&b -> 7", "a-b\na-7\nb-7\na-b", "a)b\nb)7\na)7"})
    void readsEdgesFromTheFirstNameOfEachLineToTheOthers(String text) {
        NamedGraph graph = NamedGraph.read(Input.of(text));
        assertThat(graph).hasToString("{a=[b, 7], b=[7], 7=[]}");
        assertThat(Context.create().search().from("a").acyclic(graph).countTo("7"::equals))
                .isEqualTo(2);
    }

    @Test
    void anUndirectedCopyLeavesTheOriginalAlone() {
        NamedGraph graph = NamedGraph.read(Input.of("a-b\nc-b\nb-a\nd"));
        assertThat(graph.undirected()).hasToString("{a=[b], b=[a, c], c=[b], d=[]}");
        assertThat(graph.neighbours("b")).containsExactly("a");
        assertThatThrownBy(() -> graph.neighbours("b").clear()).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> graph.nodes().clear()).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void aLineWithoutANameIsPointedAt() {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> NamedGraph.read(Input.of("AB to CD\nab to cd"), "[A-Z]+"))
                .satisfies(error -> assertThat(error.line()).isEqualTo(2));
    }

    @Test
    void anInputWithoutEdgesIsRefused() {
        assertThatThrownBy(() -> NamedGraph.read(Input.of("12\n34")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no graph");
    }

    @Test
    void aSearchFromAMissingNodeIsAnErrorAndNotAProof() {
        NamedGraph graph = NamedGraph.read(Input.of("a-b"));
        assertThatThrownBy(
                        () -> Context.create().search().from("you").bfs(graph).costTo("b"::equals))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no node \"you\"");
    }
}
