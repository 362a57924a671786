package dev.tinsel.runner.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The text is made up. */
class PartTextTest {
    private static final String ARTICLE = """
            <h2>--- Day 1: Sums ---</h2><p>Add the <em>odd</em>
            numbers (<code>1</code>, <code>3</code>), as <a href="2">tomorrow</a>:</p>
            <pre><code>1 &lt; <em>2</em>   and a line that is long

              3
            </code></pre>
            <ul>
            <li>The first gives <code><em>4</em></code>, and no more.
            <ul><li>Really.</li></ul></li>
            <li><p>The second.</p></li>
            </ul>""";

    private static PartText text(String article) {
        return new PartText(
                new Page("<article>" + article + "</article>").articles().get(0), "http://localhost/2022/day/1");
    }

    @Test
    void aTerminalGetsWrappedTextAndCodeAsItIs() {
        List<Line> lines = text(ARTICLE).lines(23);
        assertThat(lines)
                .extracting(line -> line.pieces().stream()
                        .map(Styled::text)
                        .collect(Collectors.joining())
                        .stripTrailing())
                .containsExactly(
                        "--- Day 1: Sums ---",
                        "",
                        "Add the odd numbers (1,",
                        "3), as tomorrow:",
                        "",
                        "1 < 2   and a line that is long",
                        "",
                        "  3",
                        "",
                        "- The first gives 4,",
                        "  and no more.",
                        "  - Really.",
                        "- The second.",
                        "");
        assertThat(lines)
                .flatExtracting(Line::pieces)
                .contains(Style.STRONG.of("odd"), Style.STRONG_CODE.of("2"), Style.STRONG_CODE.of("4"));
    }

    @Test
    void aWordIsNotBrokenWhereItsStyleChanges() {
        assertThat(text("<p>aaa (<em>bb</em>).</p>").lines(7))
                .extracting(Line::width)
                .containsExactly(4, 5, 0);
    }

    @Test
    void markdownKeepsTheStructure() {
        assertThat(String.join("\n", text(ARTICLE).markdown())).isEqualTo("""
                ## --- Day 1: Sums ---

                Add the **odd** numbers (`1`, `3`), as [tomorrow](http://localhost/2022/day/2):

                ```
                1 < 2   and a line that is long

                  3
                ```

                - The first gives **`4`**, and no more.
                  - Really.
                - The second.
                """);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<p>2*3 &lt;b&gt; [x]_</p> | 2\\*3 \\<b> \\[x\\]\\_",
                "<p># one</p> | \\# one",
                "<p>1. one</p> | 1\\. one",
                "<p><code>a`b*</code></p> | `` a`b* ``",
                "<p><code>1+<em>2</em>=3</code></p> | `1+`**`2`**`=3`",
                "<p><em>how many <code>7</code>s? </em>So.</p> | **how many `7`s?** So.",
                "<p><a href='javascript:x'>go</a><script>x</script></p> | go",
                "<pre>```</pre> | ````",
                "loose <b>words</b> | loose words"
            })
    void theSitesTextStaysTextInMarkdown(String article, String firstLine) {
        assertThat(text(article).markdown()).first().isEqualTo(firstLine);
    }
}
