package dev.tinsel.runner.site;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the blocks of a puzzle's text as Markdown. Signs in the text itself are escaped, so that they show as they are. */
final class Markdown {
    private Markdown() {}

    static List<String> linesOf(TextBlock block) {
        if (block.kind() != TextBlock.Kind.CODE) {
            String text = inline(block.spans()).strip();
            return List.of(block.indent()
                    + (block.kind() == TextBlock.Kind.HEADING
                            ? "## " + text
                            : text.replaceFirst("^[#>+=-]", "\\\\$0").replaceFirst("^(\\d+)([.)] )", "$1\\\\$2")));
        }
        String fence = ticksAround(block.text(), "```");
        List<String> lines = new ArrayList<>(List.of(block.indent() + fence));
        block.text().lines().forEach(line -> lines.add(block.laterIndent() + line));
        lines.add(block.laterIndent() + fence);
        return lines;
    }

    /** Neighbours with the same link or stress share one pair of marks, since two pairs that touch would be misread. */
    private static String inline(List<TextBlock.Span> spans) {
        StringBuilder text = new StringBuilder();
        for (List<TextBlock.Span> linked : runsOf(spans, TextBlock.Span::link)) {
            StringBuilder label = new StringBuilder();
            for (List<TextBlock.Span> run : runsOf(linked, TextBlock.Span::isStressed)) {
                String words = run.stream().map(Markdown::escaped).collect(Collectors.joining());
                label.append(run.get(0).isStressed() ? words.replaceFirst("\\S(.*\\S)?", "**$0**") : words);
            }
            String link = linked.get(0).link().replace("(", "%28").replace(")", "%29");
            text.append(link.isEmpty() ? label : "[" + label + "](" + link + ")");
        }
        return text.toString();
    }

    private static String escaped(TextBlock.Span span) {
        if (!span.isCode()) {
            return span.text().replaceAll("[\\\\`*_\\[\\]<~]|&(?=#?\\w+;)", "\\\\$0");
        }
        String ticks = ticksAround(span.text(), "`");
        String space = ticks.length() > 1 ? " " : "";
        return ticks + space + span.text() + space + ticks;
    }

    private static String ticksAround(String code, String fewest) {
        StringBuilder ticks = new StringBuilder(fewest);
        while (code.contains(ticks)) {
            ticks.append('`');
        }
        return ticks.toString();
    }

    private static List<List<TextBlock.Span>> runsOf(
            List<TextBlock.Span> spans, Function<TextBlock.Span, Object> trait) {
        List<List<TextBlock.Span>> runs = new ArrayList<>();
        for (int i = 0; i < spans.size(); i++) {
            if (i == 0 || !trait.apply(spans.get(i)).equals(trait.apply(spans.get(i - 1)))) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(spans.get(i));
        }
        return runs;
    }
}
