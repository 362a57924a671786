package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.adopt.project.ProjectClass;
import dev.tinsel.runner.adopt.project.ProjectFiles;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.ShellWords;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * Where a project's classes come from. Kotlin, and Java that needs an annotation processor or whose classes Spring Boot
 * looks for, come from its own build. Anything else is run from its sources, and its build only names the libraries.
 */
final class ProjectBuild {
    /** The script that has Gradle gather the libraries, which leaves the project's own files as they are. */
    static final String GRADLE_SCRIPT = "tinsel.gradle";

    private static final int MOST_FOLDERS = 4;
    private static final String POM = "pom\\.xml";
    private static final String GRADLE_FILE = "build\\.gradle(\\.kts)?";
    private static final Pattern NEEDS_BUILD = Pattern.compile(
            "(?m)^import (lombok|dagger|org\\.immutables|com\\.google\\.auto\\.value|org\\.springframework\\.boot)\\.");
    private static final Pattern GRADLE_LIBRARY =
            Pattern.compile("(?m)(^|\\{)\\s*(implementation|api|compile(Only)?)\\b");
    private static final Pattern JDK = Pattern.compile(
            "(?:compiler\\.(?:source|release)>|<release>|<source>|(?:java|jdk)[.-]?[vV]ersion>"
                    + "|languageLevel=\"JDK_|JavaSE-|LanguageVersion\\.of\\(|jvmToolchain\\(|sourceCompatibility\\s*=\\s*(?:JavaVersion\\.VERSION_|['\"])?)(\\d\\d)\\b");

    /** What people use most of Java 21 and of Java 25. */
    private static final Map<Integer, Pattern> SIGNS_OF_JDK = Map.of(
            21, Pattern.compile("\\.(get|remove)(First|Last)\\(\\)|case [A-Z]\\w+[ (]\\w"),
            25, Pattern.compile("void main\\(\\)|\\bIO\\.print|[(, ]_\\)? ->"));

    final List<String> sources = new ArrayList<>();
    final Set<String> classpath = new LinkedHashSet<>();

    private final ProjectFiles tree;
    private final List<ProjectClass> classes;
    private final List<String> poms;
    private final List<String> gradleFiles;
    private final boolean kotlin;

    /** Whether the build must compile the tests too, since they may be the only way into the days. */
    private final boolean buildsTests;

    private String command = "";
    private String importsPom = "";

    /** @param days the classes of its days */
    ProjectBuild(ProjectFiles tree, List<ProjectClass> classes, List<ProjectClass> days) {
        this.tree = tree;
        this.classes = classes;
        poms = tree.named(POM);
        gradleFiles = poms.isEmpty() ? tree.named(GRADLE_FILE) : List.of();
        kotlin = days.stream().anyMatch(ProjectClass::isKotlin);
        boolean needsBuild = !(poms.isEmpty() && gradleFiles.isEmpty())
                && classes.stream()
                        .anyMatch(type -> NEEDS_BUILD.matcher(type.content()).find());
        buildsTests = kotlin
                ? days.stream().anyMatch(ProjectBuild::isBuiltAsTest)
                : needsBuild && classes.stream().anyMatch(ProjectBuild::isBuiltAsTest);
        if (days.get(0).isCompiled()) {
            classes.forEach(type -> classpath.add(orDot(type.root())));
        } else if (kotlin || needsBuild) {
            addOutputs();
        } else {
            addSources();
        }
        addResources();
        addLibraries(kotlin || needsBuild);
    }

    /** Only a build can mix the two languages. Without one, a project that is mostly Java is run without its Kotlin. */
    static List<ProjectClass> classesOf(ProjectFiles tree) {
        List<ProjectClass> all = tree.classesAnywhere();
        List<ProjectClass> java = all.stream().filter(type -> !type.isKotlin()).toList();
        boolean hasBuild = !tree.named(POM + "|" + GRADLE_FILE).isEmpty();
        return !hasBuild && 2 * java.size() > all.size() ? java : all;
    }

    /** Returns the command that makes what the class path lists, if any is needed. */
    String command() {
        return command;
    }

    /** Returns the text of the pom that stands in for a missing build file, if one is needed. */
    String importsPom() {
        return importsPom;
    }

    /** Tells whether all that the class path lists is there. */
    boolean isDone() {
        return classpath.stream().allMatch(entry -> tree.has(entry.replace("/*", "")));
    }

    /** Returns what follows a module's folder in the path of its built classes, or nothing if those are not used. */
    String output() {
        if (!sources.isEmpty() || (poms.isEmpty() && gradleFiles.isEmpty())) {
            return "";
        }
        return poms.isEmpty() ? "/build/classes/" + (kotlin ? "kotlin" : "java") + "/main" : "/target/classes";
    }

    /** Returns the version of Java that the project asks for, or else the one that its sources seem to need, or 0. */
    int jdk() {
        return descriptions()
                .flatMap(text -> JDK.matcher(text).results())
                .mapToInt(version -> Integer.parseInt(version.group(1)))
                .max()
                .orElseGet(() -> classes.stream()
                        .filter(ProjectClass::isSource)
                        .map(ProjectClass::content)
                        .flatMap(text -> SIGNS_OF_JDK.entrySet().stream()
                                .filter(sign -> sign.getValue().matcher(text).find()))
                        .mapToInt(Map.Entry::getKey)
                        .max()
                        .orElse(0));
    }

    /** Tells whether it uses preview features, which a later JDK may have changed or dropped. */
    boolean usesPreview() {
        return descriptions().anyMatch(text -> text.matches("(?is).*(enable-?|\\d_)preview.*"));
    }

    /** Returns the texts of the build files, and of the files in which IntelliJ and Eclipse keep the language level. */
    private Stream<String> descriptions() {
        return Stream.of(poms, gradleFiles, List.of(".idea/misc.xml", ".classpath"))
                .flatMap(List::stream)
                .map(tree::text);
    }

    private void addSources() {
        SortedSet<String> roots = outermost(classes.stream()
                .filter(type -> !type.isKotlin())
                .map(ProjectClass::root)
                .distinct()
                .toList());
        if (roots.size() > MOST_FOLDERS) {
            String common = roots.first();
            while (!isWithin(roots.last(), common)) {
                common = ProjectFiles.parentOf(common);
            }
            sources.add(orDot(common));
        } else {
            roots.forEach(root -> sources.add(orDot(root)));
        }
    }

    private void addOutputs() {
        if (output().isEmpty()) {
            classpath.add("out/kotlin.jar");
            command = "kotlinc . -include-runtime -d out/kotlin.jar";
            return;
        }
        for (ProjectClass type : classes) {
            String output = type.isKotlin() ? output() : output().replace("kotlin", "java");
            if (isBuiltAsTest(type)) {
                output = output.replace("target/", "target/test-").replace("/main", "/test");
            }
            if (!type.isTest() || (buildsTests && isBuiltAsTest(type))) {
                classpath.add(ProjectFiles.join(moduleOf(type.file().shownAs()), output.substring(1)));
            }
        }
    }

    /** A day with a module of its own gets that module's resources anyway. */
    private void addResources() {
        Pattern resources = Pattern.compile("(.*?/)?(resources?|res)(?=/)");
        List<String> folders = tree.written().stream()
                .map(resources::matcher)
                .filter(Matcher::lookingAt)
                .map(Matcher::group)
                .distinct()
                .toList();
        if (folders.size() <= 2 * MOST_FOLDERS) {
            classpath.addAll(folders);
        }
    }

    private void addLibraries(boolean compile) {
        (classes.get(0).isCompiled() ? tree.paths() : tree.written())
                .stream()
                        .filter(file -> file.endsWith(".jar") && !file.matches("(.*/)?(gradle|plugins)/.*"))
                        .forEach(jar -> classpath.add(orDot(ProjectFiles.parentOf(jar)) + "/*"));
        List<String> modules = classes.stream()
                .map(type -> moduleOf(type.file().shownAs()))
                .distinct()
                .toList();
        if (!poms.isEmpty()) {
            classpath.addAll(pomsWithLibraries());
            String goal = buildsTests ? " test-compile" : " compile";
            String each = modules.stream()
                    .filter(module -> !module.isEmpty())
                    .map(module -> "mvn -f " + ShellWords.quote(module) + goal)
                    .collect(Collectors.joining(" && "));
            command = !compile ? "" : tree.has("pom.xml") ? wrapperOr("mvnw", "mvn") + goal : each;
        } else if (gradleFiles.stream()
                .anyMatch(file -> compile
                        || hasTestsOfDays()
                        || GRADLE_LIBRARY.matcher(tree.text(file)).find())) {
            modules.forEach(module -> classpath.add(ProjectFiles.join(module, "build/libs-all/*")));
            command = gradleCommand((buildsTests ? " testClasses" : compile ? " classes" : "") + " tinselLibs");
        } else if (gradleFiles.isEmpty()
                && !sources.isEmpty()
                && classpath.stream().noneMatch(entry -> entry.endsWith("/*"))) {
            importsPom = ImportedLibraries.pomFor(classes);
            classpath.addAll(importsPom.isEmpty() ? List.of() : List.of(ImportedLibraries.POM));
        }
    }

    private static boolean isBuiltAsTest(ProjectClass type) {
        return type.file().shownAs().contains("src/test/");
    }

    /** Such a test may be a day's only entry, and needs JUnit. */
    private boolean hasTestsOfDays() {
        return classes.stream()
                .anyMatch(type -> type.isTest()
                        && DayNames.likelyDay(type.file().shownAs()).isPresent());
    }

    /** Each pom costs a call of Maven, so of modules that list the same libraries one is enough. */
    private List<String> pomsWithLibraries() {
        Set<String> listed = new HashSet<>(Set.of(""));
        List<String> wanted = new ArrayList<>();
        for (String pom : poms) {
            Element xml = Jsoup.parse(tree.text(pom), "", Parser.xmlParser());
            if (listed.add(xml.select("project > dependencies").text()) || pom.equals("pom.xml")) {
                wanted.add(pom);
            }
        }
        return wanted;
    }

    /**
     * Runs each build that lies in no other: the one at the root, or else one for each subfolder that has a build file.
     * Gradle looks for the script from the build's folder.
     */
    private String gradleCommand(String tasks) {
        List<String> folders = tree.named("(build|settings)\\.gradle(\\.kts)?").stream()
                .map(ProjectFiles::parentOf)
                .toList();
        return outermost(folders).stream()
                .map(folder -> folder.isEmpty()
                        ? wrapperOr("gradlew", "gradle") + " -I "
                        : "gradle -p " + ShellWords.quote(folder) + " -I " + folder.replaceAll("[^/]+", "..") + "/")
                .map(start -> start + GRADLE_SCRIPT + tasks)
                .collect(Collectors.joining(" && "));
    }

    private static SortedSet<String> outermost(List<String> folders) {
        SortedSet<String> outer = new TreeSet<>(folders);
        outer.removeIf(folder -> folders.stream().anyMatch(other -> !other.equals(folder) && isWithin(folder, other)));
        return outer;
    }

    private String wrapperOr(String wrapper, String program) {
        return wrapperIn(tree.workspace().root(), wrapper, File.separatorChar).orElse(program);
    }

    /** Returns how a shell calls a build's wrapper. On Windows that is another file, and {@code cmd.exe} takes no slash. */
    static Optional<String> wrapperIn(Path folder, String wrapper, char separator) {
        boolean runs = separator == '/'
                ? Files.isExecutable(folder.resolve(wrapper))
                : Stream.of(".bat", ".cmd").anyMatch(ending -> Files.exists(folder.resolve(wrapper + ending)));
        return runs ? Optional.of("." + separator + wrapper) : Optional.empty();
    }

    /** Returns the nearest folder above a file that has a build file of its own. */
    private String moduleOf(String file) {
        return Stream.concat(poms.stream(), gradleFiles.stream())
                .map(ProjectFiles::parentOf)
                .filter(folder -> isWithin(file, folder))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }

    private static boolean isWithin(String path, String folder) {
        return folder.isEmpty() || (path + "/").startsWith(folder + "/");
    }

    private static String orDot(String folder) {
        return folder.isEmpty() ? "." : folder;
    }
}
