#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

#include <QMessageAuthenticationCode>
#include <QtEndian>

namespace clgauge::problems {

// A size is the number of passwords. An item is one iteration, which is one HMAC.
template<typename Binding>
class Pbkdf2 : public Workload<typename Binding::Session>
{
public:
    using Session = typename Binding::Session;
    using Workload<Session>::Workload;

    Ladder ladder(const typename Session::Facts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 512, 16 * mebibyte, {16, 32});
    }

    double work(const Shape&, Amount amount) const override { return iterations * static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const std::vector<quint32> passwords = randomWords(16, 4 * 62);
        static const std::vector<quint32> keys = keysOf(passwords);
        const auto program = Binding::build(session, {"hash", {shape}});
        const auto buffers = session.scratch({16 * amount.size, 32 * amount.size});
        fillPeriodic(session, buffers[0], 4 * amount.size, passwords);
        const auto kernel = Binding::kernel(session, program, "pbkdf2", Launch::over(amount.size, shape), buffers[0],
                                            buffers[1], salt, iterations);
        return periodicJob(session, {kernel}, "keys", buffers[1], 8 * amount.size, keys);
    }

private:
    static constexpr quint32 salt = 0x4E61436C;
    static constexpr qint32 iterations = 8;

    static QByteArray bytesOf(const quint32* words, qsizetype count)
    {
        QByteArray bytes(4 * count, 0);
        qToBigEndian<quint32>(words, count, bytes.data());
        return bytes;
    }

    static std::vector<quint32> keysOf(const std::vector<quint32>& passwords)
    {
        std::vector<quint32> keys(2 * passwords.size());
        for (std::size_t i = 0; i < passwords.size(); i += 4) {
            QByteArray message = bytesOf(std::array{salt, 1U}.data(), 2);
            for (int iteration = 0; iteration < iterations; ++iteration) {
                message =
                    QMessageAuthenticationCode::hash(message, bytesOf(&passwords[i], 4), QCryptographicHash::Sha256);
                for (int word = 0; word < 8; ++word)
                    keys[2 * i + word] ^= qFromBigEndian<quint32>(message.data() + 4 * word);
            }
        }
        return keys;
    }
};

} // namespace clgauge::problems
