recommend-records = 把一次取的訊息從 { $from } 筆改為 { $to } 筆。
recommend-poll-interval = 把兩次 poll 之間允許的時間從 { $from }改為 { $to }。
recommend-rebalance-timeout = 把重新平衡逾時從 { $from }改為 { $to }。
recommend-session = 把 session 逾時從 { $from }改為 { $to }。
recommend-poll-interval-to = 把兩次 poll 之間允許的時間設為 { $to }。
recommend-rebalance-timeout-to = 把重新平衡逾時設為 { $to }。
recommend-session-to = 把 session 逾時設為 { $to }。
recommend-heartbeat = 把心跳間隔從 { $from }改為 { $to }。
recommend-commit-interval = 把提交間隔從 { $from }改為 { $to }。
recommend-assignor = 讓每個消費者都使用 { $name } 策略。
recommend-uniform = 使用 KIP-848，搭配 broker 的 uniform 分配器。
recommend-server-range = 使用 KIP-848，搭配 broker 的 range 分配器。
recommend-static-ids = 給每個消費者一個靜態 ID。
recommend-own-ids = 給每個消費者各自的 instance ID。
recommend-no-static-ids = 移除靜態 ID。
recommend-store = 訊息處理完之後，才儲存它的 offset。
recommend-grace = 把 Pod 可用來停止的時間從 { $from }改為 { $to }。
recommend-min-ready = 新 Pod 就緒後先等 { $to }，再繼續部署。
recommend-pre-stop = 用 `preStop` hook 讓舊 Pod 多讀 { $to }。
recommend-no-pre-stop = 移除 `preStop` hook 中 { $from }的等待。
recommend-full-surge = 部署時一次啟動所有新 Pod。
recommend-none-unavailable = 等新 Pod 就緒，才停止舊 Pod。
recommend-rolling-update = 一次只換幾個 Pod，不要先全部停止。

recommend-recovers = 群組能恢復；不做這項變更則不能。
recommend-not-refused = 不再有消費者因 { $error } 而失敗。
recommend-no-loss = 不再遺失訊息。
recommend-evictions = 執行中的消費者被移除的次數從 { $from } 變成 { $to }。
recommend-wait = 訊息的最長等待從 { $from }變成 { $to }。
recommend-duplicates = 重複處理的訊息從 { $from } 筆變成 { $to } 筆。
recommend-skipped = 遺失的訊息從 { $from } 筆變成 { $to } 筆。
recommend-out-of-order = 處理順序亂掉的訊息從 { $from } 筆變成 { $to } 筆。
recommend-gap = 分區無人讀取的最長時間從 { $from }變成 { $to }。
recommend-unread = 所有分區無人讀取的時間合計，從 { $from }變成 { $to }。
recommend-lag = lag 峰值從 { $from } 變成 { $to }。
recommend-errors = 應用程式中的錯誤從 { $from } 個變成 { $to } 個。
recommend-rebalances = 重新平衡從 { $from } 次變成 { $to } 次。
recommend-moves = 移動的分區從 { $from } 個變成 { $to } 個。
recommend-still-evicts = 即使做了這項變更，執行中的消費者仍會被移出群組 { $n } 次。

recommend-price-fewer-records = 消費者會更常 poll。每批做一次的工作（例如提交）也會更頻繁。
recommend-price-smaller-batch = 你必須修改程式碼一次取的訊息筆數。每批做一次的工作也會因此更頻繁。
recommend-price-more-records = 每批花的時間更長，當掉時重複處理的訊息也更多。
recommend-price-poll-interval = 卡住的消費者最久會占著分區 { $time }，重新平衡也可能等它這麼久。
recommend-price-rebalance-timeout = 遇到卡住的消費者，重新平衡最久可能要等 { $time }。
recommend-price-longer-session = 消費者當掉後，它的分區最久會有 { $time }無人讀取。
recommend-price-shorter-session = 消費者若因停頓或網路問題而 { $time }沒有心跳，就會被移出群組。
recommend-price-heartbeat = broker 會收到更多心跳。
recommend-price-commits = broker 會收到更多提交。
recommend-price-cooperative = 分區要在執行中的消費者之間移動，需要兩次重新平衡。重新平衡監聽器只會收到移動的分區。
recommend-price-kip-848 = broker 需要 Kafka 4.0，用戶端也必須夠新。之後 session 逾時和分配結果都由 broker 決定。
recommend-price-range = Range 會把每個主題多出來的分區都給同樣那幾個消費者。
recommend-price-joins = 不同主題中同編號的分區，不再固定落在同一個消費者上。
recommend-price-static-ids = 每個消費者都需要重啟後不變的名稱。某個消費者永久停止時，在它的 session 結束之前，它的分區都無人讀取。
recommend-price-no-static-ids = 之後每次重啟都會引發重新平衡。
recommend-price-store = 你的程式碼必須自行儲存每個 offset，否則什麼都不會提交。之後當掉時，訊息會重複處理，而不是遺失。
recommend-price-grace = 停止途中卡住的 Pod，要等 { $time }才會被砍掉。
recommend-price-slower-deploy = 部署可能要花更久。
recommend-price-no-pre-stop = Pod 的其他工作（例如回應請求）可能需要那段等待。
recommend-price-surge = 部署期間，叢集必須容納兩倍的 Pod。
recommend-price-two-versions = 部署期間，新舊版本會同時執行。
recommend-price-stop = 要做這項變更，整個群組必須停機一次。
recommend-price-two-deploys = 需要部署兩次。第一次必須同時提供新舊兩個策略。

recommend-holds-processing =
    { $extent ->
        [point] 只在每筆約 { $most }時有效。
        [open] 在每筆 { $least }到 { $most }時有效，更久或許也可以。
       *[closed] 在每筆 { $least }到 { $most }時有效。
    }
recommend-holds-rate =
    { $extent ->
        [point] 只在每秒約 { $most } 筆時有效。
        [open] 在每秒 { $least } 到 { $most } 筆訊息時有效，更多或許也可以。
       *[closed] 在每秒 { $least } 到 { $most } 筆訊息時有效。
    }
recommend-holds-stall =
    { $extent ->
        [point] 只在消費者卡住約 { $most }時有效。
        [open] 在消費者卡住 { $least }到 { $most }時有效，更久或許也可以。
       *[closed] 在消費者卡住 { $least }到 { $most }時有效。
    }
recommend-holds-disconnection =
    { $extent ->
        [point] 只在消費者約 { $most }沒有心跳時有效。
        [open] 在消費者 { $least }到 { $most }沒有心跳時有效，更久或許也可以。
       *[closed] 在消費者 { $least }到 { $most }沒有心跳時有效。
    }
recommend-holds-restart =
    { $extent ->
        [point] 只在重啟約需 { $most }時有效。
        [open] 在重啟需 { $least }到 { $most }時有效，更久或許也可以。
       *[closed] 在重啟需 { $least }到 { $most }時有效。
    }

recommend-none = 這個用戶端允許的設定，都解決不了這個問題。
recommend-none-healthy = 這個用戶端允許的設定，在這裡都沒有明顯差別。沒有執行中的消費者被移除，也沒有訊息遺失。
recommend-none-too-slow = 調整設定沒有用，因為訊息進來的速度比消費者處理的速度快。請加快處理，或增加消費者以及給它們讀的分區。
recommend-none-but-relief = { recommend-none-too-slow }在那之前，以下變更能讓消費者留在群組裡，不過 lag 仍會增加：{ $change }
recommend-none-brokers-session = 調整用戶端的設定沒有用。在 KIP-848 下，session 逾時由 broker 設定，所以請要求為這個群組調高 `consumer.session.timeout.ms`。
recommend-none-tried = 試過的變更都沒有幫助。這個情境太大，無法全部試過。
recommend-cut-short = 這個情境很大，所以有些變更、亂數種子或範圍沒有試到。
