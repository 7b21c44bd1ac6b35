#pragma once

#include <QCoreApplication>
#include <QDBusPendingCall>

namespace clgauge {

// Asks logind, where there is one, to keep the machine awake for as long as this lives.
class SleepInhibitor
{
    Q_DECLARE_TR_FUNCTIONS(SleepInhibitor)

public:
    SleepInhibitor();

private:
    // The lock is a descriptor in the reply, which closes with it.
    QDBusPendingCall m_request;
};

} // namespace clgauge
