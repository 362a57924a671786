package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Ash to Elm = 1~Elm to OldOak = 2~Fir to Ash  ; 5 ; \\b[A-Z][a-z]\\w*\\b       ; Ash Elm OldOak Fir
            Do A before B~Do B before C~Do A before C    ; 6 ; \\b[A-Z]+\\b               ; A B C
            a to b~b to c, d~c to d                      ; 3 ; \\b(?!(?:to)\\b)[a-z]+\\b ; a b c d
            """)
    void fillerIsRefusedWithAPatternThatLeavesItOut(String lines, int column, String pattern, String nodes) {
        Input input = Input.of(lines.replace('~', '\n'));
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> NamedGraph.read(input))
                .withMessageContaining('"' + pattern.replace("\\", "\\\\") + '"')
                .satisfies(error -> assertThat(error.column()).isEqualTo(column));
        assertThat(NamedGraph.read(input, pattern).nodes()).containsExactly(nodes.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-a\nx-b\nx-c", "a: b x\nb: x\nc: a x", "a-x\nx-b\nc: x d", "a: x b\nb: x c"})
    void aNodeMayBeginOrEndEveryLineOrBeOnBothOfTwo(String text) {
        assertThat(NamedGraph.read(Input.of(text)).nodes()).contains("x");
    }

    @Test
    void aNodeWithinEveryLineMustBeNamedInThePattern() {
        Input input = Input.of("a: x b\nb: x c\nc: x a");
        assertThatThrownBy(() -> NamedGraph.read(input, "[a-z]")).hasMessageEndingWith("\"x|[a-z]\"");
        assertThat(NamedGraph.read(input, "x|[a-z]").neighbours("a")).containsExactly("x", "b");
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
