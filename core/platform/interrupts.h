#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace clgauge {

// While it lives, Ctrl-C, SIGTERM and a closed terminal call a function from the event loop instead of ending the
// program. Repeats are ignored, since tools such as timeout send each signal twice.
class Interrupts
{
public:
    explicit Interrupts(const std::function<void()>& handler);
    ~Interrupts();
    Q_DISABLE_COPY_MOVE(Interrupts)

    bool happened() const { return m_happened; }

private:
    std::unique_ptr<QObject> m_notifier;
    bool m_happened = false;
};

} // namespace clgauge
