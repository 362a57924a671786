package dev.tinsel.runner.cli;

import java.io.File;
import java.util.List;
import java.util.Objects;

/** Undoes what a shell, or Java on Windows, makes of an unquoted {@code --classpath libs/*}: one argument a file. */
final class Wildcards {
    private Wildcards() {}

    /** Files count as such an expansion only if they lie in one folder and include all of its jars. */
    static void restore(List<String> args) {
        for (int at = 1; at < args.size(); at++) {
            if (args.get(at - 1).equals(Options.CLASSPATH.name())) {
                File folder = folderOf(args.get(at));
                List<String> files = args.subList(at, endOfFiles(args, at, folder));
                File[] jars = folder.listFiles(file -> file.getName().endsWith(".jar"));
                if (files.size() > 1
                        && jars != null
                        && jars.length > 0
                        && files.stream()
                                .map(file -> new File(file).getAbsoluteFile())
                                .toList()
                                .containsAll(List.of(jars))) {
                    files.clear();
                    files.add(new File(folder, "*").getPath());
                }
            }
        }
    }

    private static int endOfFiles(List<String> args, int start, File folder) {
        int end = start;
        while (end < args.size() && folder.equals(folderOf(args.get(end))) && new File(args.get(end)).exists()) {
            end++;
        }
        return end;
    }

    private static File folderOf(String path) {
        File file = new File(path).getAbsoluteFile();
        return Objects.requireNonNullElse(file.getParentFile(), file);
    }
}
