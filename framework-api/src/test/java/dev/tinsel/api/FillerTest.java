package dev.tinsel.api;

import static dev.tinsel.api.InputTest.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a tilde ends a line. */
class FillerTest {
    private record Order(String verb, List<String> operands) {}

    private record Named(String name, int number) {}

    private record Road(String from, String to, int miles) {}

    private record Row(String pattern, List<Integer> sizes) {}

    private record Tower(String name, int weight, List<String> above) {}

    private record Room(String name, int sector, String sum) {}

    private record Lamp(String action, Point from, Point to) {}

    private record Pile(int count, String colour) {}

    private record Game(int id, List<Pile> piles) {}

    private static List<? extends Record> read(String type, String lines) {
        return Input.of(lines.replace('~', '\n')).linesAs(type(type));
    }

    private static Class<? extends Record> type(String name) {
        try {
            return Class.forName(FillerTest.class.getName() + "$" + name).asSubclass(Record.class);
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Order | add a, +2~nop~add -4, b      | Order[verb=add, operands=[-4, b]]
            Order | add a, +2                    | Order[verb=add, operands=[a, +2]]
            Order | a-4 b-c                      | Order[verb=a, operands=[4, b, c]]
            Order | a <-> (b, c); d => e.        | Order[verb=a, operands=[b, c, d, e]]
            Named | up -1~up 2~down +3           | Named[name=down, number=3]
            Named | (#a) weighs 1.~(#b)weighs  2. | Named[name=b, number=2]
            Named | a @ 1                        | Named[name=a, number=1]
            Tower | a (1)~b (2) -> c, d~e (3)    | Tower[name=e, weight=3, above=[]]
            Row   | a: [1 * 2]~b: []~c: [3 * 4 * 5] | Row[pattern=c, sizes=[3, 4, 5]]
            """)
    void fillerIsSkippedAndSignsAreKept(String type, String lines, String last) {
        assertThat(read(type, lines)).last().hasToString(last);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Road  | Ash to Elm = 12~Elm to Oak = 7~Fir to Ash = 3 | 2 |  8 | {} to {} = {}
            Row   | ?#.#? 4,2,7~..#?? 1,3~?#### 5                 | 2 |  1 | {} {}
            Row   | ?#.#? 4,2,7                                   | 1 |  1 | {} {}
            Row   | ... 4,2                                       | 1 |  1 | {} {}
            Named | ?? 1~#? 2                                     | 1 |  5 | {} {}
            Order | top -> a, b~%a -> b~&b -> a, c                | 2 |  1 | {} -> {}
            Room  | ab-c-d-12[xy]~e-fg-7[z]                       | 2 |  3 | {}-{}[{}]
            Lamp  | turn on 1,2 to 3,4~flip 5,6 to 7,8            | 1 |  6 | {} {},{} to {},{}
            Game  | Go 1: 2 red, 3 tan~Go 2: 4 red; 1 tan, 2 red  | 2 | 12 | Go {}: {}
            """)
    void skippedDataIsPointedAtWithATemplateThatFits(String type, String lines, int line, int column, String template) {
        var error = refusal(() -> read(type, lines));
        assertThat(List.of(error.line(), error.column())).containsExactly(line, column);
        assertThat(Input.of(lines.replace('~', '\n')).linesAs(type(type), template))
                .hasSameSizeAs(lines.split("~"));
        assertThat(error).hasMessageEndingWith("fits: linesAs(" + type + ".class, \"" + template + "\")");
    }

    @Test
    void aRecordWithTooFewComponentsIsShownTheFormOfTheLines() {
        assertThat(refusal(() -> read("Named", "Ann would gain 3 points.~Bo would lose 4 points.")))
                .hasMessageContaining("skip \"would lose\", which is data: line 1 has \"would gain\" there")
                .hasMessageContaining("lines have: linesAs(Named.class, \"{} would {} {} points.\"");
    }

    @Test
    void dataAfterTheLastValueOrInPlaceOfAListIsRefused() {
        assertThat(refusal(() -> read("Named", "a 1 up~b 2 down")).column()).isEqualTo(5);
        assertThat(refusal(() -> read("Row", "a: 1~b: ?~c: 2")).line()).isEqualTo(2);
    }

    @Test
    void aSignThatFollowsALetterIsDataIfItDiffers() {
        assertThat(refusal(() -> read("Named", "a+1~b-2")).column()).isEqualTo(2);
    }

    @Test
    void aSpanIsRefusedWhereAStringWouldSkipASymbol() {
        Span line = Input.of("add a * b").lines().get(0);
        var error = refusal(() -> line.as(Order.class));
        assertThat(error.column()).isEqualTo(7);
        assertThat(error).hasMessageContaining("as(Order.class, \"{} {}\")");
    }

    @Test
    void aRecordWithoutAStringSkipsAnything() {
        assertThat(Input.of("on 1,2\noff #3 4!").linesAs(Point.class))
                .containsExactly(new Point(1, 2), new Point(3, 4));
    }

    @Test
    void aHeaderIsNamedAsOne() {
        assertThat(refusal(() -> read("Named", "name size~a 1~b 2~c 3"))).hasMessageEndingWith("skipLines(1).");
    }

    @Test
    void aSecondBlockOfAnotherFormPointsToBlocks() {
        assertThat(refusal(() -> read("Named", "a 1~b 2~~end"))).hasMessageEndingWith("blocks().get(0).");
    }
}
