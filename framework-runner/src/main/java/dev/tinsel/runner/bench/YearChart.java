package dev.tinsel.runner.bench;

import dev.tinsel.runner.core.report.Cells;
import java.util.List;

/** Draws where a year's time goes: a bar for each day, to one scale. It brings its own background, so any page can show it. */
final class YearChart {
    private static final int WIDTH = 720;
    private static final int TOP = 56;
    private static final int ROW_HEIGHT = 22;
    private static final int BARS_LEFT = 230;
    private static final int LONGEST_BAR = 350;
    private static final int LONGEST_TITLE = 24;

    private static final String FRAME = """
            <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" role="img">
            <title>%3$s</title>
            <style>
              text { font: 13px system-ui, sans-serif; fill: #1f2328 }
              .heading { font-size: 16px; font-weight: 600 }
              .page { fill: #ffffff; stroke: #d0d7de }
              .part1 { fill: #2f81f7 } .part2 { fill: #d4820a } .rest { fill: #8c959f }
              @media (prefers-color-scheme: dark) { text { fill: #e6edf3 } .page { fill: #0d1117; stroke: #3d444d } }
            </style>
            <rect class="page" x="0.5" y="0.5" width="%4$s" height="%5$s" rx="6"/>
            <text class="heading" x="16" y="32">%3$s</text>
            <rect class="part1" x="440" y="22" width="10" height="10"/><text x="455" y="32">Part 1</text>
            <rect class="part2" x="510" y="22" width="10" height="10"/><text x="525" y="32">Part 2</text>
            <rect class="rest" x="580" y="22" width="10" height="10"/><text x="595" y="32">%6$s</text>
            %7$s</svg>
            """;

    private YearChart() {}

    static String svg(int year, List<ReadmeRow> days) {
        long total = days.stream().mapToLong(ReadmeRow::totalNanos).sum();
        long slowest =
                Math.max(1, days.stream().mapToLong(ReadmeRow::totalNanos).max().orElse(0));
        boolean timedOut = days.stream().anyMatch(ReadmeRow::timedOut);
        StringBuilder bars = new StringBuilder();
        for (int i = 0; i < days.size(); i++) {
            bars.append(row(days.get(i), TOP + i * ROW_HEIGHT, slowest, total));
        }
        int height = TOP + days.size() * ROW_HEIGHT + 10;
        long timed = days.stream().filter(day -> day.totalNanos() > 0).count();
        String heading = year + ": " + timed + (timed == 1 ? " day in " : " days in ") + Cells.total(total, timedOut);
        return FRAME.formatted(
                WIDTH,
                height,
                escaped(heading),
                WIDTH - 1,
                height - 1,
                timedOut ? "Parsing, time-out" : "Parsing",
                bars);
    }

    /** The bars lie on top of one another, the longest first, so that rounding leaves no gap between them. */
    private static String row(ReadmeRow day, int top, long slowest, long total) {
        long first = Math.min(day.partNanos(1), day.totalNanos());
        long both = Math.min(first + day.partNanos(2), day.totalNanos());
        long length = Math.max(day.totalNanos() == 0 ? 0 : 1, length(day.totalNanos(), slowest));
        long percent = Math.round(100.0 * (double) day.totalNanos() / (double) Math.max(1, total));
        return text(32, top, "end", Integer.toString(day.day().day()))
                + text(40, top, "start", shortened(day.title()))
                + bar("rest", top, length)
                + bar("part2", top, length(both, slowest))
                + bar("part1", top, length(first, slowest))
                + text(BARS_LEFT + length + 6, top, "start", day.outcome() + (percent > 0 ? " · " + percent + "%" : ""))
                + "\n";
    }

    private static long length(long nanos, long slowest) {
        return Math.round((double) nanos / (double) slowest * LONGEST_BAR);
    }

    private static String bar(String style, int top, long length) {
        return "<rect class=\"%s\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"14\"/>"
                .formatted(style, BARS_LEFT, top, length);
    }

    private static String text(long x, int top, String anchor, String text) {
        return "<text x=\"%s\" y=\"%s\" text-anchor=\"%s\">%s</text>".formatted(x, top + 12, anchor, escaped(text));
    }

    private static String shortened(String title) {
        return title.codePointCount(0, title.length()) <= LONGEST_TITLE
                ? title
                : title.substring(0, title.offsetByCodePoints(0, LONGEST_TITLE - 1)) + "…";
    }

    /** XML cannot hold control characters and their like in any spelling. */
    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", "?");
    }
}
