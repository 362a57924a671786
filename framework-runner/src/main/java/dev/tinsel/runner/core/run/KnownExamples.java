package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.host.Remedies;
import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Letters;
import dev.tinsel.runner.support.workspace.TextFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javax.inject.Inject;

/** Recognises an example that was saved in the place of the input. The site's answers are not for that. */
@PerRound
public final class KnownExamples {
    private final ExampleFiles files;
    private final Optional<Remedies> remedies;
    private final Map<Day, List<String>> onPages = new ConcurrentHashMap<>();

    @Inject
    KnownExamples(ExampleFiles files, Optional<Remedies> remedies) {
        this.files = files;
        this.remedies = remedies;
    }

    /** Notes the blocks of text on a day's page, for as long as the command runs. */
    public void notePage(Day day, List<String> blocks) {
        onPages.put(day, blocks);
    }

    /** Tells whether an input is one of the day's example files, or a block on its page, whatever the spacing. */
    public boolean holdsOne(Day day, InputSnapshot input) {
        List<String> texts = new ArrayList<>(onPages.getOrDefault(day, List.of()));
        files.readAll(day).values().forEach(file -> texts.add(file.text()));
        String words = texts.isEmpty() ? "" : wordsOf(input.text());
        return !words.isEmpty() && texts.stream().anyMatch(text -> wordsOf(text).equals(words));
    }

    /** Returns the path of an example file that has some answer for a part, be it as a guess. */
    Optional<String> withAnswer(Day day, int part, String answer) {
        return files.readAll(day).entrySet().stream()
                .filter(file -> Letters.same(file.getValue().answer(part), answer))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Says what is wrong and what to do, as the rest of a sentence. */
    public String complaint(Day day, InputSnapshot input) {
        return input.name() + " holds an example, not your input. Delete it"
                + remedies.map(commands -> ", and run: " + commands.forMissingInput(day))
                        .orElse("");
    }

    private static String wordsOf(String text) {
        return TextFiles.tidy(text).replaceAll("\\s+", " ");
    }
}
