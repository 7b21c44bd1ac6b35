#include "tests/faults/setting.h"

#include <QFile>

#include <thread>
#include <unistd.h>

namespace clgauge::test::layer {
namespace {

struct Setting {
    std::optional<QByteArray> log; // No two faults of one process share it, so it tells when the setting has changed.
    std::optional<Fault> fault;
    QString only;
    QStringList except;
    int nth = 0;
    double amount = 0;
    int chances = 0;
    std::optional<bool> isFirstProcess;
    std::optional<std::chrono::steady_clock::time_point> loadBegan;
} setting;

bool mayFireInThisProcess()
{
    if (!setting.isFirstProcess) {
        setting.isFirstProcess =
            qEnvironmentVariableIsEmpty(variable::once)
            || QFile(qEnvironmentVariable(variable::once)).open(QIODevice::WriteOnly | QIODevice::NewOnly);
    }
    return *setting.isFirstProcess;
}

} // namespace

bool takeNewSetting()
{
    if (qgetenv(variable::log) == setting.log)
        return false;
    setting = {.log = qgetenv(variable::log),
               .fault = enumFromId<Fault>(qEnvironmentVariable(variable::fault)),
               .only = qEnvironmentVariable(variable::only),
               .except = qEnvironmentVariable(variable::except).split(u',', Qt::SkipEmptyParts),
               .nth = qEnvironmentVariableIntValue(variable::nth),
               .amount = qgetenv(variable::amount).toDouble()};
    if (!setting.fault && !qEnvironmentVariableIsEmpty(variable::fault))
        qFatal("%s names no fault", variable::fault);
    return true;
}

Fault fault()
{
    return setting.fault.value_or(Fault::Observe);
}

double amount(double usual)
{
    return setting.amount > 0 ? setting.amount : usual;
}

void noteLoad()
{
    setting.loadBegan = setting.loadBegan.value_or(std::chrono::steady_clock::now());
}

double secondsUnderLoad()
{
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(now - setting.loadBegan.value_or(now)).count();
}

bool slowsDown()
{
    return fault() == Fault::Slowdown || fault() == Fault::Sinking;
}

bool isAimedAt(const QString& text)
{
    return text.contains(setting.only) && !setting.except.contains(text);
}

bool strikes(const QString& subject)
{
    if ((setting.nth > 0 && ++setting.chances != setting.nth) || !mayFireInThisProcess())
        return false;
    if (QFile log(QFile::decodeName(*setting.log)); !setting.log->isEmpty() && log.open(QIODevice::Append))
        log.write(subject.toUtf8() + '\n');
    return true;
}

bool strikes(Fault wanted, const QString& subject)
{
    return fault() == wanted && isAimedAt(subject) && strikes(subject);
}

void maybeGiveUp(const QString& kernel)
{
    if (!strikes(Fault::Abort, kernel) && !strikes(Fault::Exit, kernel) && !strikes(Fault::Hang, kernel))
        return;
    std::fprintf(stderr, "%s\n", lastWords);
    if (fault() == Fault::Abort)
        std::abort();
    if (fault() == Fault::Exit)
        std::exit(0);
    while (true)
        pause();
}

void stretchWaitFrom(std::chrono::steady_clock::time_point start)
{
    using Clock = std::chrono::steady_clock;
    const double factor = fault() == Fault::Sinking ? 1 + secondsUnderLoad() / amount(10) : amount(2);
    const auto end = start + std::chrono::duration_cast<Clock::duration>((Clock::now() - start) * factor);
    // Sleep overshoots, so the last stretch is spun.
    std::this_thread::sleep_until(end - std::chrono::milliseconds(1));
    while (Clock::now() < end) { }
}

} // namespace clgauge::test::layer
