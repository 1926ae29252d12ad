package gridjudge;

import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * A warm harness that loads a solution's classes once, since that takes longer than a small input
 * does. Before each run it clears their static fields, and calls their static initializers again,
 * which it has made ordinary methods. Its arguments are WarmHarness's.
 */
public final class ResettingHarness extends WarmHarness.Loader
        implements Callable<Class<?>>, Thread.UncaughtExceptionHandler {
    private static final String PROBE = "GridjudgeProbe";
    private static final String INITIALIZER = "<clinit>";
    /** It has as many letters, so that nothing in a class file moves. */
    private static final String RENAMED = "gj$again";
    /** The flags of an interface, a synthetic class and an enum, which hold only constants. */
    private static final int LEFT_ALONE = 0x0200 | 0x1000 | 0x4000;

    private final Map<String, byte[]> patched = new HashMap<>();
    private final List<String> initialized = new ArrayList<>();
    /** Each static field, with the value that it has before anything is assigned. */
    private final Map<Field, Object> blanks = new HashMap<>();
    private final List<Method> initializers = new ArrayList<>();
    private Class<?> mainClass;

    public static void main(String[] arguments) throws Exception {
        WarmHarness.open(arguments[0]);
        ResettingHarness harness = new ResettingHarness();
        if (new File(arguments[0], PROBE + ".class").exists()) {
            Thread.currentThread().setUncaughtExceptionHandler(harness);
        }
        if (harness.load(new File(arguments[0]), arguments[1])) {
            WarmHarness.serve(harness);
        } else {
            WarmHarness.main(arguments);
        }
    }

    /** Nobody reads the stack trace of an instrumented run, which takes long to print. */
    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
    }

    @Override
    public Class<?> call() throws ReflectiveOperationException {
        for (Map.Entry<Field, Object> blank : blanks.entrySet()) {
            blank.getKey().set(null, blank.getValue());
        }
        for (Method initializer : initializers) {
            initializer.invoke(null);
        }
        return mainClass;
    }

    @Override
    byte[] classFile(String name) throws ClassNotFoundException {
        return patched.containsKey(name) ? patched.get(name) : super.classFile(name);
    }

    /** False if another class has an initializer too: the moment at which that runs may matter. */
    private boolean load(File folder, String mainName) throws ReflectiveOperationException {
        for (String file : folder.list()) {
            if (file.endsWith(".class")) {
                patch(file.substring(0, file.lastIndexOf('.')));
            }
        }
        for (String name : new String[] {PROBE, mainName}) {
            if (initialized.remove(name)) {
                Method initializer = loadClass(name).getDeclaredMethod(RENAMED);
                initializer.setAccessible(true);
                initializers.add(initializer);
            }
        }
        for (String name : patched.keySet()) {
            for (Field field : loadClass(name).getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    blanks.put(field, Array.get(Array.newInstance(field.getType(), 1), 0));
                }
            }
        }
        mainClass = loadClass(mainName);
        return initialized.isEmpty() && patched.containsKey(mainName);
    }

    /** The layout is in sections 4.1 and 4.5 of the JVM specification. */
    private void patch(String name) throws ClassNotFoundException {
        byte[] file = super.classFile(name).clone();
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int[] starts = WarmHarness.constants(bytes);
        int at = starts[0];
        if ((bytes.getChar(at) & LEFT_ALONE) != 0) {
            return;
        }
        for (int start : starts) {
            boolean isText = start > 0 && start < at && file[start] == 1;
            if (isText && INITIALIZER.equals(
                    new String(file, start + 3, bytes.getChar(start + 1), StandardCharsets.UTF_8))) {
                byte[] renamed = RENAMED.getBytes(StandardCharsets.UTF_8);
                System.arraycopy(renamed, 0, file, start + 3, renamed.length);
                initialized.add(name);
            }
        }
        at += 8 + 2 * bytes.getChar(at + 6);
        int fields = bytes.getChar(at);
        at += 2;
        // Only a real initializer may assign to a final field.
        for (int field = 0; field < fields; field++) {
            bytes.putChar(at, (char) (bytes.getChar(at) & ~Modifier.FINAL));
            int attributes = bytes.getChar(at + 6);
            at += 8;
            for (int attribute = 0; attribute < attributes; attribute++) {
                at += 6 + bytes.getInt(at + 2);
            }
        }
        patched.put(name, file);
    }
}
