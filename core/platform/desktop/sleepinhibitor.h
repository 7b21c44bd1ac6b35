#pragma once

#include <QCoreApplication>

#include <any>

namespace clgauge {

// Asks the system to keep the machine awake for as long as this lives.
class SleepInhibitor
{
    Q_DECLARE_TR_FUNCTIONS(Platform)

public:
    SleepInhibitor();

private:
    std::any m_lock;
};

} // namespace clgauge
