package dev.tinsel.runner.core.run;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Letters;
import dev.tinsel.runner.support.workspace.RecordFile;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.inject.Inject;

/** The right answers that the workspace remembers, by puzzle, part and input. */
public final class KnownAnswers {
    public static final String FILE = "tinsel-answers.txt";

    private static final String WORDS = "\\d{4}/\\d\\d [12] [0-9a-f]{32}";

    /** What recording some answers did; those kept differ from the new ones. */
    public record Change(int added, int replaced, int kept) {
        public Change plus(Change other) {
            return new Change(added + other.added, replaced + other.replaced, kept + other.kept);
        }

        public String describe(String flags) {
            return "Recorded " + added + (added == 1 ? " new answer" : " new answers")
                    + (replaced > 0 ? " and replaced " + replaced : "") + " in " + FILE + "."
                    + (kept > 0 ? " Kept " + kept + " that differed; " + flags + " overwrites them." : "");
        }
    }

    private final Workspace workspace;
    private final RecordFile file;

    @Inject
    public KnownAnswers(Workspace workspace) {
        this.workspace = workspace;
        this.file = new RecordFile(workspace, "tinsel-answers", WORDS);
    }

    /** The day is padded, so that sorted keys are in the order of the calendar. */
    public static String key(Day day, int part, String hash) {
        return day.fill("{year}/{dd} ") + part + " " + hash;
    }

    public Map<String, String> read() {
        return Files.exists(workspace.resolve(FILE)) ? byKey(file.read()) : Map.of();
    }

    /** Only the answer gate may call this. */
    public Change record(Map<String, String> answers, boolean replace) {
        Map<String, String> before = new HashMap<>();
        file.update(entries -> {
            Map<String, String> all = byKey(entries);
            before.putAll(all);
            answers.forEach(replace ? all::put : all::putIfAbsent);
            return all.entrySet().stream()
                    .map(entry -> new RecordFile.Entry(List.of(entry.getKey().split(" ", -1)), entry.getValue()))
                    .toList();
        });
        int added = (int) answers.keySet().stream()
                .filter(key -> !before.containsKey(key))
                .count();
        int differing = (int) answers.entrySet().stream()
                .filter(entry -> !Letters.same(before.getOrDefault(entry.getKey(), entry.getValue()), entry.getValue()))
                .count();
        return new Change(added, replace ? differing : 0, replace ? 0 : differing);
    }

    private Map<String, String> byKey(List<RecordFile.Entry> entries) {
        Map<String, String> answers = new TreeMap<>();
        for (RecordFile.Entry entry : entries) {
            String key = String.join(" ", entry.words());
            String other = answers.put(key, Letters.trimmed(entry.text()));
            if (other != null && !Letters.same(other, entry.text())) {
                throw file.damaged("it has two answers for " + key);
            }
        }
        return answers;
    }
}
