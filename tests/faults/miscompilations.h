#pragma once

#include <QStringList>

namespace clgauge::test {

// A subtle fault for a real compiler, made of build options or of macros that go before the source.
struct Miscompilation {
    QString test; // After "correctness.".
    QString function; // One that must then be found wrong.
    QString what;
    QString prelude;
    QString options;
};

// The first of each test is the one that CI tries.
QList<Miscompilation> miscompilations();

// Replaces a built-in function by a macro. In the body, REAL is the driver's own.
QString redefined(const QString& function, const QString& parameters, const QString& body);

} // namespace clgauge::test
