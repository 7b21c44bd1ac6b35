#pragma once

#include "core/drivers/driverisolation.h"
#include "core/engine/target.h"
#include "core/model/run.h"

#include <QProcess>

namespace clgauge {

// Runs the installed clpeak on one device under one driver, and imports what it prints. It does not outlive this.
class ClpeakProcess : public QObject
{
    Q_OBJECT

public:
    static bool isInstalled();

    // Runs the tests that the baseline has or, where clpeak has no option for one of them, all.
    ClpeakProcess(Target target, const Run& baseline);
    ~ClpeakProcess() override;

    // Exactly one of measured() and failed() follows. What was measured before stop() is kept.
    void start();
    void stop();

signals:
    void printed(const QString& text);
    void measured(const clgauge::Run& run);
    void failed(const QString& reason);

private:
    QStringList argumentsFor(const QString& help) const;
    void takeOutput();
    void takeEnd(QProcess::ExitStatus status);
    Run importOutput() const;

    Target m_target;
    QStringList m_testIds;
    std::unique_ptr<DriverIsolation> m_isolation;
    QProcess m_process;
    QByteArray m_output;
    QDateTime m_started;
    bool m_isAskingForHelp = true;
    bool m_isStopped = false;
};

} // namespace clgauge
