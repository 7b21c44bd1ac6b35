#include "tests/support/testmain.h"

#include <QTemporaryDir>

#include <cstdio>

namespace {

QMap<QByteArray, clgauge::test::TestFunction>& registry()
{
    static QMap<QByteArray, clgauge::test::TestFunction> tests;
    return tests;
}

} // namespace

bool clgauge::test::registerTest(const char* name, TestFunction function)
{
    registry().insert(name, function);
    return true;
}

int main(int argc, char** argv)
{
    if (argc < 2 || !registry().contains(argv[1])) {
        std::fprintf(stderr, "Name one of: %s\n", registry().keys().join(' ').constData());
        return 2;
    }
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
    // Compiling kernels is most of what the tests would otherwise spend their time on.
    qputenv("POCL_CACHE_DIR", CLGAUGE_TESTS_DIR "/pocl-cache");
    qputenv("MESA_SHADER_CACHE_DIR", CLGAUGE_TESTS_DIR "/mesa-cache");
    // A test that wants a Vulkan driver names it.
    qputenv("VK_DRIVER_FILES", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("LC_ALL", "C.UTF-8");
    for (const char* desktops : {"LANGUAGE", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
        qunsetenv(desktops);
    const clgauge::test::TestFunction test = registry().value(argv[1]);
    argv[1] = argv[0]; // Newer versions of Qt find the program's folder by it.
    return test(argc - 1, argv + 1);
}
