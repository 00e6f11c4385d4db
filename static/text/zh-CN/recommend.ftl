recommend-records = 把每次取的消息数从 { $from } 条改为 { $to } 条。
recommend-poll-interval = 把两次 poll 之间允许的间隔从 { $from }改为 { $to }。
recommend-rebalance-timeout = 把重平衡超时从 { $from }改为 { $to }。
recommend-session = 把会话超时从 { $from }改为 { $to }。
recommend-poll-interval-to = 允许两次 poll 之间间隔 { $to }。
recommend-rebalance-timeout-to = 把重平衡超时设为 { $to }。
recommend-session-to = 把会话超时设为 { $to }。
recommend-heartbeat = 把心跳间隔从 { $from }改为 { $to }。
recommend-commit-interval = 把提交间隔从 { $from }改为 { $to }。
recommend-assignor = 所有消费者都使用 { $name } 分配策略。
recommend-uniform = 使用 KIP-848，搭配 Broker 端的 uniform 分配器。
recommend-server-range = 使用 KIP-848，搭配 Broker 端的 range 分配器。
recommend-static-ids = 给每个消费者一个静态 ID。
recommend-own-ids = 给每个消费者各不相同的实例 ID。
recommend-no-static-ids = 去掉静态 ID。
recommend-store = 消息处理完之后才暂存它的偏移量。
recommend-grace = 把留给 Pod 停止的时间从 { $from }改为 { $to }。
recommend-min-ready = 新 Pod 就绪后，等 { $to }再继续发布。
recommend-pre-stop = 用 `preStop` 钩子让旧 Pod 再消费 { $to }。
recommend-no-pre-stop = 去掉 `preStop` 钩子里 { $from }的等待。
recommend-full-surge = 发布时一次启动所有新 Pod。
recommend-none-unavailable = 新 Pod 就绪之后才停止旧 Pod。
recommend-rolling-update = 每次替换几个 Pod，而不是先全部停掉。

recommend-recovers = 组能恢复，不改则不能。
recommend-not-refused = 不再有消费者因 { $error } 失败。
recommend-no-loss = 不再丢消息。
recommend-evictions = 运行中的消费者被移出的次数从 { $from } 变为 { $to }。
recommend-wait = 消息的最长等待时间从 { $from }变为 { $to }。
recommend-duplicates = 重复处理的消息数从 { $from } 变为 { $to }。
recommend-skipped = 丢失的消息数从 { $from } 变为 { $to }。
recommend-out-of-order = 乱序处理的消息数从 { $from } 变为 { $to }。
recommend-gap = 分区无人消费的最长时间从 { $from }变为 { $to }。
recommend-unread = 所有分区无人消费的总时长从 { $from }变为 { $to }。
recommend-lag = 积压峰值从 { $from } 变为 { $to }。
recommend-errors = 应用程序中的错误数从 { $from } 变为 { $to }。
recommend-rebalances = 重平衡次数从 { $from } 变为 { $to }。
recommend-moves = 迁移的分区数从 { $from } 变为 { $to }。
recommend-still-evicts = 即使这样改，运行中的消费者仍会被移出组 { $n } 次。

recommend-price-fewer-records = 消费者 poll 得更频繁。每批做一次的工作（比如提交）也会做得更频繁。
recommend-price-smaller-batch = 你必须修改代码里每次取的消息数。每批做一次的工作会因此做得更频繁。
recommend-price-more-records = 每批耗时更长，崩溃时重复的消息也更多。
recommend-price-poll-interval = 卡住的消费者最长会把分区占用 { $time }，重平衡也可能等它这么久。
recommend-price-rebalance-timeout = 重平衡可能为一个卡住的消费者等上 { $time }。
recommend-price-longer-session = 消费者崩溃后，它的分区最长会有 { $time }无人消费。
recommend-price-shorter-session = 消费者因停顿或网络问题失联 { $time }，就会被移出组。
recommend-price-heartbeat = Broker 会收到更多心跳。
recommend-price-commits = Broker 会收到更多提交。
recommend-price-cooperative = 分区在运行中的消费者之间迁移，需要两次重平衡。重平衡监听器只会收到迁移的分区。
recommend-price-kip-848 = Broker 需要 Kafka 4.0，客户端也得是较新的版本。之后会话超时和分配方案都由 Broker 决定。
recommend-price-range = Range 把每个主题多出来的分区都分给同样几个消费者。
recommend-price-joins = 不同主题的同号分区不再归同一个消费者。
recommend-price-static-ids = 每个消费者都需要一个重启后不变的名字。某个消费者永久停止时，它的分区在会话结束前无人消费。
recommend-price-no-static-ids = 之后每次重启都会触发重平衡。
recommend-price-store = 你的代码必须自己暂存每个偏移量，否则什么都不会提交。之后崩溃会造成消息重复，而不是丢失。
recommend-price-grace = 停止时卡住的 Pod，要过 { $time }才被强杀。
recommend-price-slower-deploy = 发布可能耗时更长。
recommend-price-no-pre-stop = Pod 的其他工作（比如响应请求）可能需要这段等待。
recommend-price-surge = 发布期间，集群需要容纳两倍的 Pod。
recommend-price-two-versions = 发布期间，新旧两个版本会同时运行。
recommend-price-stop = 要做这项修改，必须把整个组停一次。
recommend-price-two-deploys = 需要发布两次。第一次必须同时提供新旧两个分配策略。

recommend-holds-processing =
    { $extent ->
        [point] 只在每条消息耗时约 { $most }时有效。
        [open] 每条消息耗时 { $least }到 { $most }时有效，更长也可能有效。
       *[closed] 每条消息耗时 { $least }到 { $most }时有效。
    }
recommend-holds-rate =
    { $extent ->
        [point] 只在速率约为每秒 { $most } 条时有效。
        [open] 每秒 { $least } 到 { $most } 条消息时有效，更多也可能有效。
       *[closed] 每秒 { $least } 到 { $most } 条消息时有效。
    }
recommend-holds-stall =
    { $extent ->
        [point] 只在消费者卡住约 { $most }时有效。
        [open] 消费者卡住 { $least }到 { $most }时有效，更长也可能有效。
       *[closed] 消费者卡住 { $least }到 { $most }时有效。
    }
recommend-holds-disconnection =
    { $extent ->
        [point] 只在消费者失联约 { $most }时有效。
        [open] 消费者失联 { $least }到 { $most }时有效，更长也可能有效。
       *[closed] 消费者失联 { $least }到 { $most }时有效。
    }
recommend-holds-restart =
    { $extent ->
        [point] 只在重启耗时约 { $most }时有效。
        [open] 重启耗时 { $least }到 { $most }时有效，更长也可能有效。
       *[closed] 重启耗时 { $least }到 { $most }时有效。
    }

recommend-none = 这个客户端支持的设置都解决不了这个问题。
recommend-none-healthy = 这个客户端支持的设置在本场景下都没有实质区别。没有运行中的消费者被移出，也没有丢消息。
recommend-none-too-slow = 改设置没有用，因为消息进来的速度超过了消费者的处理速度。请加快处理，或者增加消费者，并为它们增加分区。
recommend-none-but-relief = { recommend-none-too-slow }在此之前，下面的修改可以让消费者留在组里，不过积压仍会增长：{ $change }
recommend-none-brokers-session = 改客户端的设置没有用。在 KIP-848 下，会话超时由 Broker 设置，所以请为这个组申请更长的 `consumer.session.timeout.ms`。
recommend-none-tried = 试过的修改都没有用。这个场景太大，无法全部试一遍。
recommend-cut-short = 这个场景很大，所以有些修改、随机种子或取值范围没有试。
