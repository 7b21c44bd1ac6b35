#pragma once

#include <QTest>

namespace clgauge::test {

using TestFunction = int (*)(int argc, char** argv);
bool registerTest(const char* name, TestFunction function);

#ifdef QT_WIDGETS_LIB
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

template<typename Test, typename App>
int execute(int argc, char** argv)
{
    const App application(argc, argv);
    QCoreApplication::setApplicationName("clgauge");
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace clgauge::test

// Several test classes share a program, to keep builds short: "test_core RunJsonTest [function]" runs one. Each gets
// empty XDG folders of its own, the C.UTF-8 locale and no display.
#define CLGAUGE_TEST(Class)                                                                                            \
    const bool registered##Class =                                                                                     \
        clgauge::test::registerTest(#Class, clgauge::test::execute<Class, clgauge::test::Application>);
