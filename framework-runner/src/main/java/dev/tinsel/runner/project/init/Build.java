package dev.tinsel.runner.project.init;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a project's classes come from. Its own build's output is used if it is Kotlin, needs an annotation processor, or
 * mostly needs libraries and has been built. Otherwise it is run from its sources, and its build only gathers libraries.
 */
public final class Build {
    /** The script that has Gradle gather the libraries, which leaves the project's own files as they are. */
    static final String GRADLE_SCRIPT = "tinsel.gradle";

    private static final int MOST_ROOTS = 4;
    private static final Pattern PROCESSED =
            Pattern.compile("^(lombok|dagger|org\\.immutables|com\\.google\\.auto\\.value)\\.");
    private static final Pattern JDK = Pattern.compile(
            "(?:compiler\\.(?:source|release)>|<release>|<source>|java\\.version>"
                    + "|LanguageVersion\\.of\\(|jvmToolchain\\(|sourceCompatibility\\s*=\\s*(?:JavaVersion\\.VERSION_|['\"])?)(\\d\\d)\\b");

    final List<String> sources = new ArrayList<>();
    final Set<String> classpath = new LinkedHashSet<>();

    private final ProjectTree tree;
    private final Codebase code;
    private final Set<String> packages = new HashSet<>();
    private final boolean maven;
    private final boolean gradle;
    private String command = "";

    Build(ProjectTree tree, Codebase code, List<Entrance> days, Set<String> resources) {
        this.tree = tree;
        this.code = code;
        code.all()
                .forEach(type -> packages.add(type.name().replaceFirst("[.$].*", "") + "."
                        + type.name().replaceFirst("^[^.]*\\.?", "").replaceFirst("[.$].*", "")));
        maven = tree.written().stream()
                .anyMatch(file -> ProjectTree.nameOf(file).equals("pom.xml"));
        gradle = !maven
                && tree.written().stream()
                        .anyMatch(file -> ProjectTree.nameOf(file).startsWith("build.gradle"));
        long needing = days.stream().filter(this::needsLibrary).count();
        boolean kotlin = days.stream().anyMatch(day -> day.type().isKotlin());
        boolean generated = days.stream().flatMap(this::importsOf).anyMatch(PROCESSED.asPredicate());
        boolean built = tree.all().stream().anyMatch(file -> file.matches("(.*/)?(target|build)/classes/.*\\.class"));
        boolean own = kotlin || ((maven || gradle) && (generated || (built && 2 * needing > days.size())));
        if (days.get(0).type().isCompiled()) {
            code.all().forEach(type -> classpath.add(type.root().isEmpty() ? "." : type.root()));
            tree.all().stream().filter(file -> file.endsWith(".jar")).forEach(jar -> classpath.add(jarsBeside(jar)));
        } else if (own) {
            addOutputs(days);
        } else {
            addSources();
        }
        resources.stream().filter(folder -> !sources.contains(folder)).forEach(classpath::add);
        if (own || needing > 0) {
            addLibraries(own);
        }
    }

    /** Returns the command that makes what the class path lists, if any is needed. */
    String command() {
        return command;
    }

    /** Tells whether all that the class path lists is there. */
    boolean isDone() {
        return classpath.stream().allMatch(entry -> tree.has(entry.replace("/*", "")));
    }

    /** Returns the version of Java that the build files ask for, or 0. */
    int jdk() {
        return tree.written().stream()
                .filter(file -> ProjectTree.nameOf(file).matches("pom\\.xml|build\\.gradle(\\.kts)?"))
                .flatMap(file -> JDK.matcher(tree.text(file)).results())
                .mapToInt(version -> Integer.parseInt(version.group(1)))
                .max()
                .orElse(0);
    }

    boolean needsLibrary(Entrance day) {
        return importsOf(day).anyMatch(this::isLibrary);
    }

    /** Returns the imports of a day's file, and of those that it needs in order to compile. */
    private Stream<String> importsOf(Entrance day) {
        Map<String, Declared> needed = new HashMap<>();
        Deque<Declared> open = new ArrayDeque<>(List.of(day.via() == null ? day.type() : day.via()));
        while (!open.isEmpty()) {
            Declared type = open.remove();
            if (needed.put(type.file() + type.name(), type) == null) {
                Stream.concat(
                                type.supertypes().stream(),
                                type.members().stream().flatMap(member -> member.mentions().stream()))
                        .forEach(name -> code.resolve(name, type).ifPresent(open::add));
                type.imports()
                        .forEach(line -> Stream.of(line.split("\\.", -1))
                                .forEach(name -> code.resolve(name, type).ifPresent(open::add)));
            }
        }
        return needed.values().stream().flatMap(type -> type.imports().stream());
    }

    private boolean isLibrary(String imported) {
        return !imported.matches(
                        "(java|jdk|sun|com\\.sun|javax\\.(swing|imageio|script|xml|crypto|sound|naming|management|print|lang)|org\\.w3c|dev\\.tinsel)\\..*")
                && !packages.contains(imported.replaceFirst("^([^.]*\\.[^.]*).*", "$1"))
                && packages.stream().noneMatch(own -> imported.equals(own.replaceFirst("\\..*", ".*")));
    }

    private void addSources() {
        SortedSet<String> roots = new TreeSet<>();
        code.all().stream().filter(type -> !type.isKotlin()).forEach(type -> roots.add(type.root()));
        roots.removeIf(root ->
                roots.stream().anyMatch(other -> other.isEmpty() ? !root.isEmpty() : root.startsWith(other + "/")));
        if (roots.size() > MOST_ROOTS) {
            String common = roots.first();
            while (!common.isEmpty() && !roots.last().startsWith(common + "/")) {
                common = ProjectTree.parentOf(common);
            }
            sources.add(common.isEmpty() ? "." : common);
        } else {
            roots.forEach(root -> sources.add(root.isEmpty() ? "." : root));
        }
    }

    /** Classes that are built already are taken where they lie; else where the build will put them. */
    private void addOutputs(List<Entrance> days) {
        for (Entrance day : days) {
            String classFile = "/" + day.type().name().replace('.', '/') + ".class";
            String module = moduleOf(day.type().file());
            String usual = ProjectTree.join(
                    module,
                    maven
                            ? "target/classes"
                            : gradle
                                    ? "build/classes/" + (day.type().isKotlin() ? "kotlin" : "java") + "/main"
                                    : "out");
            classpath.add(tree.all().stream()
                    .filter(file -> file.endsWith(classFile) && file.startsWith(module) && !tree.has(usual))
                    .map(file -> file.substring(0, file.length() - classFile.length()))
                    .findFirst()
                    .orElse(usual));
        }
        for (Declared type : code.all()) {
            String module = moduleOf(type.file());
            boolean mixed = gradle && !type.isKotlin() && type.file().contains("src/main/java/");
            if (mixed || (maven && !module.isEmpty())) {
                classpath.add(ProjectTree.join(module, maven ? "target/classes" : "build/classes/java/main"));
            }
        }
    }

    private void addLibraries(boolean compile) {
        tree.all().stream()
                .filter(file ->
                        file.endsWith(".jar") && !file.matches("(.*/)?(gradle/|target/|build/|out/|plugins/).*"))
                .forEach(jar -> classpath.add(jarsBeside(jar)));
        List<String> modules = code.all().stream()
                .map(type -> moduleOf(type.file()))
                .distinct()
                .filter(module -> !module.isEmpty() || isModule(""))
                .toList();
        if (maven) {
            modules.forEach(module -> classpath.add(ProjectTree.join(module, "target/dependency/*")));
            // A module that uses another needs it as a jar.
            String goals =
                    (modules.size() > 1 && tree.has("pom.xml") ? " package -DskipTests" : compile ? " compile" : "")
                            + " dependency:copy-dependencies";
            command = tree.has("pom.xml")
                    ? (tree.has("mvnw") ? "./mvnw" : "mvn") + goals
                    : modules.stream().map(module -> "mvn -f " + module + goals).collect(Collectors.joining(" && "));
        } else if (gradle) {
            modules.forEach(module -> classpath.add(ProjectTree.join(module, "build/libs-all/*")));
            command = (tree.has("gradlew") ? "./gradlew" : "gradle") + " -I " + GRADLE_SCRIPT
                    + (compile ? " classes" : "") + " tinselLibs";
        } else if (compile) {
            classpath.add("out/kotlin.jar");
            classpath.remove("out");
            command = "kotlinc . -include-runtime -d out/kotlin.jar";
        }
    }

    private static String jarsBeside(String jar) {
        return jar.contains("/") ? ProjectTree.parentOf(jar) + "/*" : "./*";
    }

    private boolean isModule(String folder) {
        return Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
                .anyMatch(name -> tree.has(ProjectTree.join(folder, name)));
    }

    /** Returns the nearest folder above a file that has a build file of its own. */
    private String moduleOf(String file) {
        String folder = ProjectTree.parentOf(file);
        while (!folder.isEmpty() && !isModule(folder)) {
            folder = ProjectTree.parentOf(folder);
        }
        return folder;
    }
}
