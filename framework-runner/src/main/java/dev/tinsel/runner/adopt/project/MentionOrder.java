package dev.tinsel.runner.adopt.project;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Orders two classes that are named after their subjects as another class, such as a list of all puzzles, mentions them. */
final class MentionOrder {
    private MentionOrder() {}

    /**
     * Returns the only two classes of a day that some class outside it mentions, the earlier first; or none.
     *
     * @param all the project's classes
     */
    static List<ProjectClass> twoOf(List<ProjectClass> day, List<ProjectClass> all) {
        List<ProjectClass> subjects =
                day.stream().filter(type -> isNamedAfterSubject(type, all)).toList();
        return all.stream()
                .filter(other -> subjects.size() > 1 && !other.isTest() && !day.contains(other))
                .map(other -> mentionedIn(other.content(), subjects))
                .filter(mentioned -> mentioned.size() == 2)
                .findFirst()
                .orElse(List.of());
    }

    /** Such a name holds no number, and does not come again in another day, as {@code Main} does. */
    private static boolean isNamedAfterSubject(ProjectClass type, List<ProjectClass> all) {
        List<String> names = all.stream().map(ProjectClass::simpleName).toList();
        return type.simpleName().matches("\\D+") && Collections.frequency(names, type.simpleName()) == 1;
    }

    /** Imports do not count, since they are sorted by the alphabet. */
    private static List<ProjectClass> mentionedIn(String source, List<ProjectClass> types) {
        String code = source.replaceAll("(?m)^import .*", "");
        Map<Integer, ProjectClass> byPlace = new TreeMap<>();
        for (ProjectClass type : types) {
            Matcher mention = Pattern.compile("\\b" + Pattern.quote(type.simpleName()) + "\\b")
                    .matcher(code);
            if (mention.find()) {
                byPlace.put(mention.start(), type);
            }
        }
        return List.copyOf(byPlace.values());
    }
}
