package gridjudge;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles source after source in one JVM, since javac takes longer to warm up than to compile. The
 * protocol is in sandbox/src/warm.
 *
 * <p>An input is javac's options, and each file's name and its text, with a zero after each. The
 * output has a line "NAME HEX" for each class, or else the number of each line of the first file
 * that has an error.
 */
public final class WarmCompiler extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();

    private WarmCompiler(JavaFileManager library) {
        super(library);
    }

    public static void main(String[] unused) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        WarmCompiler files = new WarmCompiler(javac.getStandardFileManager(null, null, null));
        System.out.println("gridjudge 0");
        while (System.in.read() >= 0) {
            byte[] input = Files.readAllBytes(Paths.get("gridjudge.in"));
            String[] parts = new String(input, StandardCharsets.UTF_8).split("\0", -1);
            List<String> options = Arrays.asList(parts[0].split(" "));
            List<JavaFileObject> sources = sources(parts);
            DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
            files.classes.clear();
            boolean isBuilt = javac.getTask(
                    new StringWriter(), files, said, options, null, sources).call();
            String output = isBuilt ? files.written() : errorLines(said, sources.get(0));
            try (OutputStream file = new FileOutputStream("gridjudge.out", true)) {
                file.write(output.getBytes(StandardCharsets.UTF_8));
            }
            System.out.println(isBuilt ? "gridjudge 0" : "gridjudge 1");
        }
    }

    private static List<JavaFileObject> sources(String[] parts) {
        List<JavaFileObject> sources = new ArrayList<>();
        for (int at = 1; at + 1 < parts.length; at += 2) {
            String text = parts[at + 1];
            URI name = URI.create("file:/" + parts[at]);
            sources.add(new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
                @Override
                public CharSequence getCharContent(boolean isLenient) {
                    return text;
                }
            });
        }
        return sources;
    }

    private static String errorLines(DiagnosticCollector<JavaFileObject> said, JavaFileObject source) {
        StringBuilder lines = new StringBuilder();
        for (Diagnostic<? extends JavaFileObject> one : said.getDiagnostics()) {
            if (one.getKind() == Diagnostic.Kind.ERROR && one.getSource() == source) {
                lines.append(one.getLineNumber()).append('\n');
            }
        }
        return lines.toString();
    }

    private String written() {
        StringBuilder lines = new StringBuilder();
        for (Map.Entry<String, ByteArrayOutputStream> one : classes.entrySet()) {
            lines.append(one.getKey()).append(' ');
            for (byte value : one.getValue().toByteArray()) {
                lines.append(Character.forDigit(value >> 4 & 15, 16));
                lines.append(Character.forDigit(value & 15, 16));
            }
            lines.append('\n');
        }
        return lines.toString();
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("file:/output.class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                classes.put(name, new ByteArrayOutputStream());
                return classes.get(name);
            }
        };
    }
}
