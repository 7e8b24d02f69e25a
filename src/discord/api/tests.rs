//! Production's HTTP path: TLS to Discord's own host name, with serenity's limiter on.
//!
//! The client resolves every name to loopback and trusts only this test's certificate.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::response::IntoResponse;
use parking_lot::Mutex;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::rustls::{ServerConfig, pki_types::PrivateKeyDer};
use tokio_rustls::{TlsAcceptor, server::TlsStream};

use super::*;
use crate::discord::outbound::Attachments;
use crate::text::say;

struct Loopback(SocketAddr);

impl Resolve for Loopback {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(std::iter::once(self.0));
        Box::pin(async { Ok(addresses) })
    }
}

struct Tls(TcpListener, TlsAcceptor);

impl axum::serve::Listener for Tls {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        let (stream, address) = self.0.accept().await.unwrap();
        stream.set_nodelay(true).unwrap();
        (self.1.accept(stream).await.unwrap(), address)
    }

    fn local_addr(&self) -> std::io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

/// Statuses and error codes to answer with, in order; after them, success.
type Script = Arc<Mutex<VecDeque<(u16, isize)>>>;

async fn production_api() -> (Api, Script) {
    let identity = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
    #[allow(deprecated, reason = "the replacement needs a second TLS back end, for a test's sake")]
    let config =
        ServerConfig::builder().with_no_client_auth().with_single_cert(vec![identity.cert.der().clone()], key).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let script = Script::default();

    let answers = script.clone();
    let answer = move |uri: axum::http::Uri, _body: axum::body::Bytes| async move {
        let message = json!({
            "id": "5", "channel_id": "1", "content": "", "author": { "id": "9", "username": "Fanorona" },
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
        });
        match answers.lock().pop_front() {
            Some((status, code)) => {
                let body = axum::Json(json!({ "code": code, "message": "refused" }));
                (StatusCode::from_u16(status).unwrap(), [("retry-after", "0.01")], body).into_response()
            }
            None if uri.path().ends_with("callback") => StatusCode::NO_CONTENT.into_response(),
            None => axum::Json(message).into_response(),
        }
    };
    tokio::spawn(
        axum::serve(Tls(listener, Arc::new(config).into()), axum::Router::new().fallback(answer)).into_future(),
    );

    let credentials = Credentials { token: "test".into(), api_url: None };
    let trusted = reqwest::Certificate::from_der(identity.cert.der()).unwrap();
    let client =
        credentials.client().no_proxy().dns_resolver(Arc::new(Loopback(address))).tls_built_in_root_certs(false);
    let api = Api::with_client(&credentials, client.add_root_certificate(trusted).build().unwrap());
    api.set_application(9.into());
    (api, script)
}

/// The write of this number, from 0 to 5.
async fn write(api: &Api, kind: usize, interaction: u64) -> Result<(), ApiError> {
    let ticket = Ticket { id: interaction.into(), token: format!("token-{interaction}") };
    let data = Outgoing::new(&say!("one-moment").into(), Attachments::Allowed);
    let edit = |target| EditToken { token: ticket.token.clone(), target };
    match kind {
        0 => api.answer(&ticket, AnswerKind::Message, &data).await,
        1 => api.follow_up(&ticket.token, &data).await.map(drop),
        2 => api.edit_by_token(&edit(TokenTarget::Original), &data).await,
        3 => api.edit_by_token(&edit(TokenTarget::FollowUp(MessageId(5))), &data).await,
        4 => api.post(ChannelId(1), &data).await.map(drop),
        _ => api.edit(ChannelId(1), MessageId(5), &data).await,
    }
}

#[tokio::test]
async fn every_write_outlasts_a_rate_limit_or_a_server_error_and_gives_up_on_a_refusal() {
    let (api, script) = production_api().await;
    for kind in 0..6 {
        for passing in [429, 502] {
            script.lock().push_back((passing, 0));
            write(&api, kind, 1).await.unwrap();
            assert!(script.lock().is_empty());
        }
        script.lock().push_back((403, MISSING_PERMISSIONS));
        assert!(write(&api, kind, 1).await.unwrap_err().has_code(MISSING_PERMISSIONS));
    }
}

#[tokio::test]
async fn interactions_leave_no_buckets_in_the_limiter() {
    let (api, _) = production_api().await;
    for interaction in 1..=120 {
        write(&api, interaction as usize % 6, interaction).await.unwrap();
    }
    assert!(api.interactions.ratelimiter.is_none());
    assert_eq!(
        api.channels.ratelimiter.as_ref().unwrap().routes().read().await.len(),
        2,
        "one to post and one to edit"
    );
}
